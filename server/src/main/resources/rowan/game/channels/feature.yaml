title: Channels

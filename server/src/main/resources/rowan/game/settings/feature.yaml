title: Settings

title: Boards

title: Trade

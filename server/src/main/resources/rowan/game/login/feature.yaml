title: Login

messages:
  game_name:
    actor: Rowan

description: The numbers that creatures and their gear have. It has no rules, and other modules build on it.
since: 0.1.0

components:
  health: {buildable: builder}
  mana: {buildable: builder}
  level: {buildable: builder}
  mind: {buildable: builder}
  weapon: {buildable: builder}
  armour: {buildable: builder}
  effect: {}
  combat_rules: {}
tables: [engine.default_combat_rules, game.stats, game.active_effects]

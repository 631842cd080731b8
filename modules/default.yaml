# The built-in modules. Earlier ones win abbreviations, and their systems run first within a phase.
before_content:
  - moving
  - looking
  - carrying
  - talking
  - stats
  - combat
  - opening
  - containers
  - eating
  - light
  - wearing
  - skills
  - groups
  - levels
  - resting
  - shrines
  - coins
  - shops
  - barter
  - terrain
  - vehicles
  - quests
  - players
  - login
  - channels
  - mail
  - boards
  - persona
  - mapping
  - panels
  - settings
  - aliases
  - command_line
  - reports
  - staff
  - history
  - system_faults
  - building
  - zones
  - litter
  - possession
  - spawning
  - behaviours

# The operator's systems run here. A trigger's effects would not be undone if one of their guards refused later.
after_content:
  - triggers
  - socials

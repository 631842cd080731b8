# The kernel has the shape of a module, and is installed before all others.
title: Kernel
since: 0.1.0
required: true

functions:
  - helpers
  - spelling
  - modules
  - registry
  - containment
  - deletion
  - clock
  - sources
  - keys
  - definitions
  - derived
  - live_components
  - existence
  - files
  - export
  - world_entities
  - world_places
  - world_scenery
  - places
  - ranges
  - containers
  - senses
  - players
  - doors
  - copies
  - prefabs
  - prefab_blueprints
  - making
  - step_checks
  - world_prefabs
  - distance
  - trigger_events
  - terrain
  - passengers
  - travel
  - speech
  - logins
  - roles
  - world_wording
  - stale_fields
  - warnings
  - system_sql
  - rule_checks
  - verb_checks
  - system_faults
  - world_rules
  - module_registration
  - module_checks
  - world_modules
  - bounds

events:
  - {event: destroyed, object: "the thing that was used up, or that a trigger has destroyed"}

# The kernel has the shape of a module, and is installed before all others.
title: Kernel
since: 0.1.0
required: true

functions:
  - helpers
  - spelling
  - modules
  - sessions
  - hooks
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
  - keepers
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
  - grants
  - building_checks
  - undo
  - build
  - versions

kept_on_reset:
  - table: bans
  - table: mutes
  - table: zone_grants
  - table: staff_audit
  - table: game.audit_failures
  - table: ignorings

events:
  - {event: destroyed, object: "the thing that was used up, or that a trigger has destroyed"}

systems:
  - {name: roles, phase: guard, reads_from: SELECT verb FROM staff_verbs}
  - name: silence
    phase: guard
    reads_from: SELECT name FROM engine.speech_verbs
    only_if: SELECT FROM mutes_in_force
  - {name: login_gate, phase: guard, reads: [log_in]}
  - {name: delete_destroyed, phase: cleanup, reads: [destroyed]}
  - {name: audit_failures, phase: cleanup, reads_from: "SELECT 'refused:' || verb FROM staff_verbs WHERE is_audited"}

refusals:
  not_allowed: Only staff can do that.
  not_allowed/everyday: You try, but nothing comes of it.
  not_allowed/staff: That needs the role {least_role}.
  outranked: You can do that only to someone of lower rank.
  silenced: You are muted {span}.
  shut_out: This character cannot enter the game.

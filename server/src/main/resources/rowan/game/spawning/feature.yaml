title: Spawning

systems:
  - name: spawn
    phase: timer
    every_ms: 200
    can_rest: true
    only_if: SELECT FROM spawner_components
    sieve:
      keeps: SELECT FROM spawner_components WHERE due_ms <= now_ms
  - name: release
    phase: reaction
    reads: [taken]
    only_if: SELECT FROM spawner_components
    sieve:
      keeps: SELECT FROM spawned_components WHERE entity_id = object

messages:
  spawned:
    others: "{Object} {object:appears|appear}."

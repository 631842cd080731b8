title: Spawning

systems:
  - {name: spawn, phase: timer, every_ms: 200, can_rest: true, only_if: SELECT FROM spawner_components}
  - {name: release, phase: reaction, reads: [taken], only_if: SELECT FROM spawner_components}

messages:
  spawned:
    others: "{Object} {object:appears|appear}."

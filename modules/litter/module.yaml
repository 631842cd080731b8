title: Litter
description: A limit on how many things play may leave lying about.
since: 0.1.0

optional_depends: [spawning]
tables: [game.litter, engine.litter_surpluses]
hooks: {things_left: game.count_as_litter, after_rename: engine.rezone_litter}
references: {game.litter.zone: key}

systems:
  - {name: count_created, phase: reaction, reads: [created]}
  - name: clear
    phase: timer
    every_ms: 200
    precondition: {query: SELECT FROM engine.litter_surpluses}
    slice: 250
    due: SELECT counted_to AS entity_id FROM engine.litter_surpluses ORDER BY served_ms, counted_to

messages:
  decayed/litter:
    actor: <notice>You have left too many things lying about, and {amount} of them {amount:crumbles|crumble} away.</notice>

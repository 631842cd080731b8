title: Looking

verbs:
  - name: look
    patterns: [look|l, look|l around, where, where am i]
    help: |
      `look` or `l`
      Shows where you are: the place, who and what is in it, and the ways out.

  - name: examine
    patterns:
      - examine|x|inspect {object}
      - look|l at {object}
      - look|l {object}
    object: {sight: true}
    help: |
      `examine` THING, `x` THING or `look at` THING
      Takes a closer look at a thing or a person.

systems:
  - {name: room, phase: view, reads: [look, entered, logged_in]}
  - {name: examine, phase: view, reads: [examine]}

messages:
  room_seen:
    others: |
      <title>{title}</title>
      {description}
      You can see <thing>{things}</thing> here.
      {People} {people:is|are} here.
      {Sleepers} {sleepers:is|are} here, but link-dead.
      Exits: <exit>{commas exits}</exit>
      Exits: {no_exits}
  nowhere_seen:
    others: |
      <title>Nowhere</title>
      There is nothing here, not even a here. Once this world has a room, log in again to start there.
      Exits: none
  examined:
    actor: "{description}"
  examined/plain:
    actor: You see nothing special about {the object}.

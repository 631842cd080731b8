title: Carrying

verbs:
  - name: take
    patterns:
      - take|get|grab {object}
      - pick up {object}
      - pick {object} up
      - pick {object}
    object: {among: around, many: true, claim: thing, prefer: SELECT entity_id FROM takeable_components}
    help: |
      `take` THING or `get` THING
      Picks something up: `take mug`, `take two pebbles`, `take all`.

  - name: inventory
    patterns: [inventory|i|inv]
    help: |
      `inventory` or `i`
      Lists what you are carrying.

  - name: drop
    patterns:
      - drop {object}
      - put down {object}
      - put {object} down
    object: {among: held, many: true, claim: thing}
    help: |
      `drop` THING
      Puts something down: `drop mug`, `drop all but the rope`.

  - name: give
    patterns:
      - give|hand {object} to {target}
      - give|hand {object} {target}
      - give|hand {target} {object}
    object: {among: held, many: true, claim: thing}
    target: {claim: thing, person: true, prefer: SELECT entity_id FROM player_components}
    help: |
      `give` THING `to` PERSON
      Hands something to someone who is here.

systems:
  - {name: take, phase: verb, reads: [take]}
  - {name: drop, phase: verb, reads: [drop]}
  - {name: give, phase: verb, reads: [give]}
  - {name: inventory, phase: view, reads: [inventory]}

messages:
  taken:
    actor: You take {the object}.
    others: "{Actor} takes {object}."
  dropped:
    actor: You drop {the object}.
    others: "{Actor} drops {object}."
  given:
    actor: You give {the object} to {the target}.
    target: "{Actor} gives you {object}."
    others: "{Actor} gives {object} to {the target}."
  inventory_seen:
    actor: You are carrying <thing>{things}</thing>.
  inventory_seen/empty:
    actor: You are not carrying anything.

refusals:
  already_held: You already have {the object}.
  not_takeable: You can't take {the object}.
  not_held: You aren't holding {the object}.
  no_floor: There is nowhere to put {the object} down.
  given_to_self: You already have {the object}.
  cannot_receive: "{The target} can't take {the object}."
  recipient_gone: "{The target} is no longer here."

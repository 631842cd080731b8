title: Fishing
description: Cast a line into water, wait, and land a fish.

components:
  fishing_spot: {description: Water that can be fished., buildable: builder}
  angler: {description: Has a line in the water.}

verbs:
  - name: fish
    patterns: ["fish|angle in|at|from {object}", "fish|angle {object}"]
    object: {claim: nothing, prefer: SELECT entity_id FROM fishing_spot_components}
    help: |
      `fish in` WATER
      Casts a line. Stay where you are until something bites.

systems:
  - {name: cast_line, phase: verb, reads: [fish]}
  - name: bites
    phase: timer
    every_ms: 1000
    due: SELECT entity_id FROM angler_components WHERE due_ms <= now_ms ORDER BY due_ms
  - {name: reel_in, phase: reaction, reads: [left, logged_out]}

events:
  - {action: fish, object: the water}
  - {event: fish_caught, object: the fish, target: the water}

messages:
  line_cast:
    actor: You cast a line into {the object}.
    others: "{Actor} casts a line into {the object}."
  fish_caught:
    actor: A tug! You land {object}, which flaps at your feet.
    others: "{Actor} lands {object}."
  reeled_in:
    actor: You reel in your line.

refusals:
  no_fish_there: There are no fish in {the object}.
  already_fishing: Your line is already in the water.

topics:
  fishing: Find still water and type `fish in pond`. Walking away reels your line in.

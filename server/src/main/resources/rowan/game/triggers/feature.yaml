title: Triggers

systems:
  - {name: before, phase: guard}
  - {name: after, phase: reaction}
  - {name: delayed, phase: timer, every_ms: 200}
  - {name: periodic, phase: timer, every_ms: 1000}

# Each of these events brings its own template. What is here says who reads it.
messages:
  trigger_told:
    actor: "{template}"
  trigger_announced:
    others: "{template}"
  trigger_announced/with_actor:
    actor: "{template}"
    others: "{template}"
  answered_quietly:
    actor: Nothing obvious happens.

refusals:
  trigger_refused: "{template}"
  unanswered: "{template}"

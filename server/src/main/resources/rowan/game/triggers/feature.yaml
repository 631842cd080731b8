title: Triggers

systems:
  # These two cost nothing in a tick whose actions and events no trigger answers.
  - name: before
    phase: guard
    dispensable: true
    reads_from: |
      SELECT event FROM trigger_components UNION SELECT name FROM game.simple_verbs
      UNION SELECT unnest(ARRAY['enter', 'unknown']) FROM trigger_components WHERE event = 'go'
  - name: after
    phase: reaction
    reads: [fired]
    reads_from: SELECT DISTINCT event FROM trigger_components
  - {name: delayed, phase: timer, every_ms: 200, only_if: SELECT FROM trigger_components}
  - {name: periodic, phase: timer, every_ms: 1000, only_if: SELECT FROM trigger_components WHERE event = 'timer'}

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

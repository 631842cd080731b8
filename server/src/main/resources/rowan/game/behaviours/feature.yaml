title: Asking

verbs:
  - name: ask
    patterns:
      - ask {object} about|for|to {words}
      - ask {object} {words}
      - talk|speak to|with {object}
      - greet|talk {object}
    object:
      sight: true
      person: true
      prefer: SELECT entity_id FROM position_components WHERE cardinality(game.answers(entity_id)) > 0
    help: |
      `ask` SOMEONE `about` TOPIC or `talk to` SOMEONE
      Some people, and some things, have something to say.

systems:
  - name: think
    phase: timer
    every_ms: 500
    can_rest: true
    only_if: SELECT FROM mind_components
    sieve:
      keeps: SELECT FROM engine.player_places WHERE place_id IS NOT NULL
  - {name: decide, phase: reaction, reads: [thinking]}
  - {name: help_allies, phase: reaction, reads: [attacked]}
  - name: guard
    phase: guard
    reads: [go, enter, unknown]
    only_if: SELECT FROM guard_components
    sieve:
      keeps: |
        SELECT FROM guard_components WHERE entity_id = ANY (ARRAY(
            SELECT entity_id FROM position_components
            WHERE holder_id = (SELECT holder_id FROM position_components WHERE entity_id = actor)))
  - {name: ask, phase: verb, reads: [ask]}

messages:
  asked:
    actor: <speech>{The object} {object:says|say}, "{reply}"</speech>
    others: |
      {Actor} asks {the object} about "{text}".
      <speech>{The object} {object:says|say}, "{reply}"</speech>
  asked/unanswered:
    actor: "{The object} {object:has|have} nothing to say about that."

refusals:
  way_guarded: "{The object} {object:bars|bar} your way."

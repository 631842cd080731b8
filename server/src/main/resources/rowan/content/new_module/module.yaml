# docs/modules/manifest.md describes every key.
title: TITLE
depends: []

verbs:
  - name: try_NAME
    patterns: ["try WORDS"]
    help: |
      `try WORDS`
      Says how many things you carry.

# The SQL of each is in systems/, in a file of its name.
systems:
  - {name: count, phase: verb, reads: [try_NAME]}

messages:
  NAME_counted:
    actor: You carry {amount} {amount:thing|things}.
    others: "{Actor} counts up."

refusals:
  NAME_nothing_to_count: You have nothing to count.

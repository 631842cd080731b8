title: Yourself
since: 0.1.0
depends: [combat]

components:
  level: {buildable: builder}

events:
  - {action: kneel, event: knelt}
  - {action: recall, event: recalled}
  - {action: rest, event: rested}
  - {event: levelled}

verbs:
  - name: score
    patterns: [score|sc|stats]
    help: |
      `score` or `sc`
      Shows your level, experience, health and weapon. Experience comes from kills and quests; each level makes you tougher and your blows harder.

  - name: rest
    patterns: [rest|sleep|sit, "sit|lie down", "rest|sleep|sit|lie on|in {words}"]
    while_muted: true
    help: |
      `rest`
      Heals you faster, until you move, fight or `stand`.

  - name: stand
    patterns: [stand|wake, stand|wake up]
    help: |
      `stand`
      Gets up from resting.

  - name: kneel
    patterns: [kneel, "kneel at|before {words}"]
    while_muted: true
    help: |
      `kneel`
      At a shrine, makes it the place where you wake after death, and that `recall` takes you to.

  - name: recall
    patterns: [recall]
    spelled_out: true
    help: |
      `recall`
      Takes you to your shrine, or to where you began. It does not work in a fight, or twice in quick succession.

systems:
  - {name: rest, phase: verb, reads: [rest, stand]}
  - {name: kneel, phase: verb, reads: [kneel]}
  - {name: recall, phase: verb, reads: [recall]}
  - {name: score, phase: verb, reads: [score], replaceable: true}
  - {name: learn, phase: reaction, reads: [experience], replaceable: true}

messages:
  scored:
    actor: |
      <title>{name}, level {level}</title>
      Experience: {experience}
      Next level at: {next_level}
      Health: {health}/{max_health}
      Shield: {shield}/{max_shield}
      Weapon: {weapon}, damage {damage}
      Armour: {armour}
  experience_gained:
    actor: You gain {amount} experience.
  levelled:
    actor: <notice>You are now level {amount}!</notice>
    others: "{The actor} {actor:is|are} now level {amount}."
  rested:
    actor: You sit down to rest.
    others: "{The actor} {actor:sits|sit} down to rest."
  stood:
    actor: You stand up.
    others: "{The actor} {actor:stands|stand} up."
  knelt:
    actor: You kneel. If you die, you will wake here.
    others: "{The actor} {actor:kneels|kneel} for a moment."
  recalled:
    actor: You shut your eyes, and are elsewhere.

refusals:
  already_resting: You are already resting.
  not_resting: You are already standing.
  no_shrine: There is no shrine here.
  already_at_shrine: This is where it would take you.
  recalled_lately: You can't recall again for {amount} {amount:second|seconds}.

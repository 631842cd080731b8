title: Playing
description: Entering and leaving the game, and who is playing.
since: 0.1.0
required: true

tables: [absences]

verbs:
  - name: who
    patterns: [who]
    help: |
      `who`
      Lists the people who are playing.

  - name: save
    patterns: [save]
    help: |
      `save`
      Does nothing, because everything you do is saved before you are told of it.

  - name: password
    patterns: [password, "password {text}"]
    while_muted: true
    spelled_out: true
    help: |
      `password`
      Changes your password. It asks for the old one first, and hides what you type.

  - name: players.recovery_code
    patterns: [recovery code]
    spelled_out: true
    as_character: true
    help: |
      `recovery code`
      Asks for your password, and shows a new recovery code in place of your old one. Keep it somewhere safe.
      If you forget your password, type recover and your name on the first screen, and give the code.

  - name: players.list_characters
    patterns: [character|characters list]
    spelled_out: true
    as_character: true
    help: |
      `character list`
      Lists the characters of your account. They share your password, and only the staff can see whose they are.

  - name: players.new_character
    patterns: ["character|characters new|create {word}"]
    spelled_out: true
    as_character: true
    help: |
      `character new` NAME
      Adds a character to your account. You can log in by its name, with the same password.

  - name: players.switch_character
    patterns: ["character|characters switch|play {word}", "character|characters switch to {word}"]
    while_muted: true
    spelled_out: true
    as_character: true
    help: |
      `character switch` NAME
      Leaves the game as `quit` does, and comes back as another of your characters.

  - name: delete_character
    patterns: [delete character, "delete character {word}", "character|characters delete {word}"]
    while_muted: true
    spelled_out: true
    as_character: true
    help: |
      `delete character` or `delete character` NAME
      Deletes this character or another of yours for good, once you give your password. Its things are left behind.

  - name: quit
    as_character: true
    patterns: [quit|logout]
    spelled_out: true
    help: |
      `quit`
      Leaves the game. You keep your things, and come back to the same place.

systems:
  - {name: log_in, phase: verb, reads: [log_in]}
  - {name: lose_link, phase: verb, reads: [lose_link]}
  - {name: quit, phase: verb, reads: [quit]}
  - {name: delete_character, phase: verb, reads: [delete_character]}
  - name: account_actions
    phase: verb
    reads: [players.new_character, players.switch_character, players.recovery_code]
  - {name: log_out, phase: reaction, momentary: true, reads: [leaving]}
  - name: link_dead
    phase: timer
    every_ms: 1000
    due: |
      (SELECT entity_id FROM online_components JOIN position_components USING (entity_id)
       WHERE leaves_at_ms <= now_ms ORDER BY leaves_at_ms)
      UNION ALL SELECT entity_id FROM online_components WHERE leaves_at_ms IS NULL AND epoch < tick.epoch
    slice: 500
  - name: deletions_due
    phase: timer
    every_ms: 200
    precondition: {query: SELECT FROM accounts WHERE is_being_deleted}
    due: SELECT character_id AS entity_id FROM accounts WHERE is_being_deleted
    slice: 20
  - {name: farewell, phase: reaction, momentary: true, reads: [deleting]}
  - {name: expel, phase: reaction, momentary: true, reads: [expelled]}
  - {name: delete, phase: cleanup, reads: [deleting]}
  - {name: refresh_panels, phase: view, reads: [refresh_panels]}
  - name: list_characters
    phase: view
    reads: [players.list_characters, players.new_character, players.switch_character]
  - {name: save, phase: view, reads: [save]}
  - {name: who, phase: view, reads: [who], replaceable: true}

session:
  signals: {role: [logged_in]}

messages:
  logged_in:
    others: "{Actor} appears."
  logged_in/first:
    actor: <notice>Type `help` to see what you can do.</notice>
    others: "{Actor} appears, for the first time."
  logged_in/link_dead:
    others: "{Actor} stirs and is back."
  logged_in/taken_over: {}
  link_lost:
    others: "{Actor} goes still."
  logged_out:
    actor: Goodbye. Everything is saved.
    others: "{Actor} leaves the game."
  logged_out/expelled:
    others: "{Actor} leaves the game."
  logged_out/unfinished:
    others: "{Actor} leaves the game."
  expelled/deletion:
    actor: <notice>Your character has been deleted.</notice>
  belongings_left:
    others: "{Actor} is gone for good, and has left some belongings here."
  who_listed:
    actor: |
      <title>{count} {count:player is|players are} here:</title>
      {commas names}
      and {unlisted} more
  players.characters_listed:
    actor: |
      You have {count} {count:character|characters}, and may have {most}: {commas names}.
      You are playing {name}. See `help character` for how to add one or switch.
  saved:
    actor: Everything is already saved. It always is, as soon as it happens.
  taken_over:
    actor: <notice>You have logged in from somewhere else, so this connection is closing.</notice>
  world_paused:
    actor: <notice>The world is paused while its database is away. Stay connected; what you type will run when it is back.</notice>
  world_resumed:
    actor: <notice>The world is moving again.</notice>
  server_stopping:
    actor: <notice>The server is stopping. Everything is saved.</notice>

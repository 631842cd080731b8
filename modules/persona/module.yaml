title: Yourself
description: A character's description and pronouns, being away, and ignoring people.
since: 0.1.0

tables: [self_descriptions]
hooks: {own_words: engine.self_description}
kept_on_reset:
  - table: self_descriptions
# Without the verb `afk`, a player who is marked as away could not clear the mark.
on_disable: DELETE FROM absences

verbs:
  - name: describe_self
    as_character: true
    patterns: ["describe {text}"]
    help: |
      `describe` WORDS
      Sets what others see when they look at you, in up to 500 characters. Alone, `describe` shows it.
      Staff begin with `describe me`, as they can also describe things.

  - name: clear_description
    as_character: true
    patterns: [describe clear]
    help: |
      `describe clear`
      Takes your description away.

  - name: pronouns
    as_character: true
    patterns: ["pronouns {words}"]
    while_muted: true
    help: |
      `pronouns` she, he, they or it
      Sets how the game speaks of you. You start as "they".

  - name: afk
    as_character: true
    patterns: ["afk {text}"]
    help: |
      `afk` or `afk` REASON
      Marks you as away from the keyboard, in `who` and to anyone who sends you a `tell`. It lasts until you type `afk` again, or leave the game.

  - name: ignore
    as_character: true
    patterns: ["ignore {word}"]
    while_muted: true
    help: |
      `ignore` NAME
      Spares you all that a player says, emotes, mails or posts. Announcements from staff still reach you. Alone, `ignore` lists whom you ignore. You can ignore 100.

  - name: unignore
    as_character: true
    patterns: ["unignore {word}"]
    while_muted: true
    help: |
      `unignore` NAME
      Lets you hear a player again.

systems:
  - {name: describe, phase: verb, reads: [describe_self, clear_description]}
  - {name: pronouns, phase: verb, reads: [pronouns]}
  - {name: afk, phase: verb, reads: [afk]}
  - {name: ignore, phase: verb, reads: [ignore, unignore]}
  - {name: end_absence, phase: reaction, momentary: true, reads: [leaving]}

messages:
  examined/own_words:
    actor: "{own_words}"
  self_described:
    actor: "Those who look at you see: {own_words}"
  self_described/blank:
    actor: "You have no description. To write one: `describe` WORDS"
  pronouns_set:
    actor: You are spoken of as {they}, {them} and {their}.
  went_away:
    actor: You are marked as away. Type `afk` when you are back.
  came_back:
    actor: You are no longer marked as away.
  now_ignoring:
    actor: You are ignoring {target}. Use `unignore` to undo that.
  no_longer_ignoring:
    actor: You can hear {target} again.
  no_longer_ignoring/deleted:
    actor: That name is off your list.
  ignored_listed:
    actor: You are ignoring {names}.
  ignored_listed/nobody:
    actor: You are ignoring nobody.

refusals:
  too_much_text: That has {length} characters and the limit is {most}, so nothing was done.
  no_such_pronouns: Choose `pronouns she`, `pronouns he`, `pronouns they` or `pronouns it`.
  nobody_to_ignore: There is no player called "{detail}". It needs their whole name.
  nobody_to_unignore: Stop ignoring whom? Type `ignore` for a list.
  ignoring_self: You would only talk louder.
  not_ignoring: You are not ignoring {target}.
  ignoring_too_many: You are ignoring 100 players, which is the limit. Make room with `unignore`.

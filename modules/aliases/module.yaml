title: Aliases
description: Players' own short words for commands.
since: 0.1.0

tables: [aliases]
kept_on_reset:
  - table: aliases

verbs:
  - name: alias
    as_character: true
    patterns: ["alias|aliases {word} {text}"]
    while_muted: true
    help: |
      `alias` WORD COMMANDS
      Makes a word of your own stand for commands: `alias home west then 3n`. Whatever you type after the word is added at the end, or goes where the commands have $* (all of it) or $1 to $9 (one word).
      Alone, `alias` lists yours.

  - name: unalias
    as_character: true
    patterns: ["unalias {word}"]
    while_muted: true
    help: |
      `unalias` WORD
      Forgets one of your aliases.

systems:
  - {name: alias, phase: verb, reads: [alias, unalias]}
  - {name: known, phase: view, reads: [logged_in, alias_set, alias_removed]}

session:
  signals: {aliases: [aliases_known]}

messages:
  alias_set:
    actor: "`{detail}` now stands for: {text}"
  alias_removed:
    actor: "`{detail}` no longer stands for anything."
  aliases_listed:
    actor: |
      Your aliases:
      {lines rows}

refusals:
  no_aliases: You have no aliases. Type `help alias` to see how to make one.
  no_such_alias: You have no alias "{detail}".
  alias_unnamed: Forget which alias?
  alias_badly_named: An alias is one word of up to 20 letters or digits, other than "alias" and "unalias".
  too_many_aliases: You have {count} {count:alias|aliases}, which is the limit. Forget one with `unalias`.

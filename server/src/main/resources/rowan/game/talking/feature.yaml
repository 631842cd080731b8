title: Talking

verbs:
  - name: say
    patterns: ["say {text}"]
    help: |
      `say` WORDS or `'`WORDS
      Speaks to everyone in the room or, in open country, within earshot.

  - name: emote
    patterns: ["emote|pose {text}"]
    help: |
      `emote` ACTION or `:`ACTION
      Acts something out: `emote bows low` shows your name and then "bows low."

  - name: tell
    patterns: ["tell {word} {text}"]
    help: |
      `tell` NAME WORDS
      Speaks privately to a player, wherever they are. It needs their whole name.

systems:
  - {name: say, phase: verb, reads: [say, emote]}
  - {name: tell, phase: verb, reads: [tell]}

messages:
  said:
    purpose: chat
    actor: <speech>You say, "{text}"</speech>
    others: <speech>{Actor} says, "{text}"</speech>
  emoted:
    purpose: chat
    others: "{Target} {text}"
  emoted/possessive:
    purpose: chat
    others: "{Target}{text}"
  told:
    purpose: chat
    actor: <speech>You tell {target}, "{text}"</speech>
    target: <speech>{Actor} tells you, "{text}"</speech>

refusals:
  nothing_to_say: Say what?
  nothing_to_say/emote: "Emote what? For example: `emote waves`"
  nothing_to_tell: "Tell whom what? For example: `tell ann hello`"
  told_self: You mutter to yourself.
  nobody_to_tell: Nobody called "{detail}" is playing. Type `who` to see who is.
  listener_link_dead: "{Target} has lost their link and would not hear you."

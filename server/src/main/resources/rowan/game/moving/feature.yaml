title: Moving

verbs:
  - name: go
    patterns:
      - "{direction}"
      - go|walk|run {direction}
      - go|walk|run to|through|into {words}
      - go|walk|run {words}
    help: |
      `go` DIRECTION, or just the direction
      The directions are north, south, east, west, northeast, northwest, southeast, southwest, up, down, in and out. `n`, `s`, `e`, `w`, `ne`, `nw`, `se`, `sw`, `u` and `d` are short for them.
      Some exits have a name instead: type that.

  - name: exits
    patterns: [exits]
    help: |
      `exits`
      Lists the ways out of this place.

systems:
  - {name: go, phase: verb, reads: [go, unknown]}
  - {name: exits, phase: view, reads: [exits]}

messages:
  left:
    others: "{Actor} leaves {text}."
  left/up:
    others: "{Actor} goes up."
  left/down:
    others: "{Actor} goes down."
  left/in:
    others: "{Actor} goes in."
  left/out:
    others: "{Actor} goes out."
  left/named:
    others: "{Actor} leaves by the {text}."
  entered:
    others: "{Actor} arrives from the {text}."
  entered/up:
    others: "{Actor} arrives from above."
  entered/down:
    others: "{Actor} arrives from below."
  entered/in:
    others: "{Actor} comes out."
  entered/out:
    others: "{Actor} comes in."
  entered/named:
    others: "{Actor} arrives."
  exits_listed:
    actor: "Exits: <exit>{commas exits}</exit>"
  exits_listed/none:
    actor: "Exits: none"

refusals:
  no_exit: You can't go that way.
  no_exit/unsaid: Which way? Type `exits` for the ways out.
  unknown_verb: |
    You don't know how to "{text}" here. Type `help` for the commands.
    Did you mean `{detail}`?

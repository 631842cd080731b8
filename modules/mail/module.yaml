title: Mail
description: Letters between players, who need not be playing.
since: 0.1.0

tables: [letters]
kept_on_reset:
  - {table: letters, game_times: [written_ms]}

verbs:
  - name: list_mail
    as_character: true
    patterns: [mail, mail list]
    help: |
      `mail`
      Lists your letters, with a * beside those that you have not read.

  - name: read_mail
    as_character: true
    patterns: ["mail read {text}"]
    while_muted: true
    help: |
      `mail read` or `mail read` NUMBER
      Shows the oldest letter that you have not read, or the one with that number.

  - name: delete_mail
    as_character: true
    patterns: ["mail delete {text}"]
    while_muted: true
    help: |
      `mail delete` NUMBER
      Throws a letter away. Your box holds 50, and at most 10 unread from any one player.

  - name: send_mail
    as_character: true
    patterns: ["mail {word} {text}", "mail to|send|reply {word} {text}"]
    help: |
      `mail` NAME WORDS or `mail reply` NUMBER WORDS
      Sends a letter of up to 2,000 characters, which waits until its reader next plays.

systems:
  - {name: open, phase: verb, reads: [read_mail, delete_mail]}
  - {name: send, phase: verb, reads: [send_mail]}
  - {name: list, phase: view, reads: [list_mail]}
  - {name: waiting, phase: view, reads: [logged_in]}

messages:
  mail_sent:
    perception: own_names
    actor: Your letter to {target} is sent.
    target: <notice>A letter from {actor} has come. Type `mail read {number}` to read it.</notice>
  mail_waiting:
    actor: <notice>You have {count} unread {count:letter|letters}. Type `mail` for a list.</notice>
  mail_listed:
    purpose: reading
    actor: |
      <title>Your mail</title>
      {lines rows}
      Use `mail read`, `mail reply` or `mail delete` with a number.
  mail_listed/none:
    actor: "You have no mail. To send some: `mail` NAME WORDS"
  mail_read:
    purpose: reading
    actor: |
      <title>Letter {number}, from {author}, {age} ago</title>
      {text}
  mail_deleted:
    actor: You throw away letter {number}, from {author}.

refusals:
  no_such_letter: You have no letter "{detail}". Type `mail` for a list.
  no_unread_mail: You have no unread mail.
  letter_unnamed: "Delete which letter? For example: `mail delete 1`"
  nothing_to_mail: "Mail whom what? For example: `mail ann see you at the weir`"
  nobody_to_mail: There is no player called "{detail}". It needs their whole name.
  letter_author_gone: The character who wrote that letter no longer exists.
  mailbox_full: "{Target} has no room for more mail, so yours was not sent."
  too_much_unread_mail: "{Target} has 10 unread letters from you already, so this one was not sent."

title: Staff
description: Records the failures of content's systems, and lets staff retry them.
since: 0.1.0
required: true

verbs:
  - name: systems
    patterns: ["systems {text}"]
    least_role: builder
    while_muted: true
    spelled_out: true
    as_character: true
    help: |
      `systems`, `systems on` NAME, `systems rows` NAME or `systems retry` NAME
      For builders. Lists the systems that have failed, and those that content has added.
      With a name, it switches that one on again, lists the rows that it has set aside, or retries them now.

systems:
  # No kind of content's can have a dot in its name.
  - {name: record, phase: reaction, momentary: true, reads: [system_stopped, system_suspended, system.row_failed]}
  - {name: retry, phase: timer, every_ms: 1000, precondition: {query: SELECT FROM engine.failed_rows}}
  - {name: trim, phase: timer, every_ms: 10000, precondition: {query: SELECT FROM engine.failed_rows}}
  - {name: switch_on, phase: verb, reads: [systems]}
  - {name: list, phase: view, reads: [systems]}
  - {name: list_rows, phase: view, reads: [systems]}
  - {name: remind, phase: view, reads: [logged_in], precondition: {query: SELECT FROM engine.system_states}}

messages:
  system_reported:
    others: |
      <notice>The system {system} failed, and is switched off: {error}</notice>
      <notice>Redefine it, or type `systems on {system}` to try it again.</notice>
  system_reported/for_a_minute:
    others: "<notice>The system {system} failed, and is switched off for a minute: {error}</notice>"
  system_reported/for_a_row:
    others: "<notice>The system {system} failed for {subject}, and goes on for everyone else: {error}</notice>"
  systems_off:
    actor: "<notice>Switched off after failing: {commas systems}. Type `systems` to see why.</notice>"
  system_listed:
    actor: "{system}: on"
  system_listed/off:
    actor: "{system}: <notice>off</notice> since {at} UTC: {error}"
  system_listed/recovered:
    actor: "{system}: on, and last failed at {at} UTC: {error}"
  system_listed/waiting:
    actor: "{system}: on. <notice>Rows set aside: {waiting}.</notice> Type `systems rows {system}` to list them."
  system_listed/row:
    actor: "{at} UTC, {event}, {subject}: {error}"
  system_listed/no_rows:
    actor: No system of that name has rows set aside.
  system_listed/more_rows:
    actor: There are more in the view world.failed_rows.
  system_listed/more:
    actor: There are more in the tables system_faults and system_components, and in your modules.
  system_listed/none:
    actor: No system has failed, and content has added none.
  system_switched_on:
    actor: The system {system} is switched on.
  system_switched_on/retry:
    actor: The rows that {system} has set aside are being retried.

refusals:
  system_not_off: No system of that name is switched off. Type `systems` to list them.
  system_not_off/retry: No system of that name has rows set aside. Type `systems` to list them.
  systems_misused: Type `systems`, or `systems on`, `systems rows` or `systems retry` and a name.

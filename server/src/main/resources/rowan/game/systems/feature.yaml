title: Staff

verbs:
  - name: systems
    patterns: ["systems {text}"]
    spelled_out: true
    as_character: true
    help: |
      `systems` or `systems on` NAME
      For builders. Lists the systems that have failed and those that content has added, or switches one on again.

systems:
  - {name: record, phase: reaction, reads: [system_stopped, system_suspended]}
  - {name: switch_on, phase: verb, reads: [systems]}
  - {name: list, phase: view, reads: [systems]}
  - {name: remind, phase: view, reads: [logged_in], only_if: SELECT FROM system_faults WHERE is_off}

messages:
  system_reported:
    others: |
      <notice>The system {system} failed, and is switched off: {error}</notice>
      <notice>Redefine it, or type `systems on {system}` to try it again.</notice>
  system_reported/for_a_minute:
    others: "<notice>The system {system} failed, and is switched off for a minute: {error}</notice>"
  systems_off:
    actor: "<notice>Switched off after failing: {commas systems}. Type `systems` to see why.</notice>"
  system_listed:
    actor: "{system}: on"
  system_listed/off:
    actor: "{system}: <notice>off</notice> since {at} UTC: {error}"
  system_listed/recovered:
    actor: "{system}: on again, after failing at {at} UTC: {error}"
  system_listed/more:
    actor: There are more in the tables system_faults and system_components.
  system_listed/none:
    actor: No system has failed, and content has added none.
  system_switched_on:
    actor: The system {system} is switched on.

refusals:
  system_not_off: No system of that name is switched off. Type `systems` to list them.
  systems_misused: Type `systems`, or `systems on` and a name.

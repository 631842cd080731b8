title: Panels
description: The data that clients show beside the text, such as health and inventory.
since: 0.1.0
optional_depends: [coins, combat, eating, levels, mapping, skills, stats]

# What a client shows beside the text, as GMCP messages. A session passes on only those that have changed.
systems:
  - {name: container, phase: view, reads: [list_contents]}
  - {name: vitals, phase: view, reads: [panel_vitals]}
  - {name: status, phase: view, reads: [panel_status]}
  - {name: inventory, phase: view, reads: [panel_inventory]}
  - {name: room, phase: view, reads: [panel_room, near_room]}
  - {name: contents, phase: view, reads: [panel_contents, near_contents]}
  - {name: field, phase: view, reads: [panel_field, near_field], only_if: SELECT FROM country_components}

session:
  panels:
    vitals: Char.Vitals
    status: Char.Status
    inventory: Char.Items.List
    contents: Char.Items.List
    room: Room.Info
    field: Rowan.Field
  requests: {Char.Items.Contents: list_contents}

title: Panels
since: 0.1.0

# What a client shows beside the text, as GMCP messages. A session passes on only those that have changed.
systems:
  - {name: refresh, phase: view, reads: [refresh_panels]}
  - {name: container, phase: view, reads: [list_contents]}
  - {name: vitals, phase: view, reads: [panel_vitals]}
  - {name: status, phase: view, reads: [panel_status]}
  - {name: inventory, phase: view, reads: [panel_inventory]}
  - {name: quests, phase: view, reads: [panel_quests], only_if: SELECT FROM quest_components}
  - {name: room, phase: view, reads: [panel_room, near_room]}
  - {name: contents, phase: view, reads: [panel_contents, near_contents]}
  - {name: field, phase: view, reads: [panel_field, near_field], only_if: SELECT FROM country_components}

verbs:
  - {name: mood, patterns: [mood]}
  - {name: stumble, patterns: [stumble]}
systems:
  # Renames everything in a tick that cannot commit, and does nothing when the tick is run again.
  - name: stumble
    phase: verb
    reads: [stumble]
    sql: |
      WITH once AS MATERIALIZED (SELECT FROM batch WHERE nextval('stumbles') = 1),
      renamed AS (UPDATE name_components SET name = name || ' askew' FROM once),
      cheered AS (UPDATE mood_components SET cheer = cheer + 100 FROM once),
      twice AS (INSERT INTO doomed SELECT 1 FROM once, generate_series(1, 2))
      SELECT 'felt' AS kind, actor, 'dizzy' AS text FROM batch
  - name: mood
    phase: view
    reads: [mood]
    watches: {actor: [mood, mood(friend_id), tallies(owner_id)], watched_friend: [mood]}
    sql: |
      SELECT 'felt' AS kind, actor, own.friend_id AS watched_friend,
             concat_ws('/', 'so', own.cheer, (SELECT cheer FROM mood_components WHERE entity_id = own.friend_id),
                       (SELECT count(*) FROM mood_components WHERE friend_id = actor),
                       (SELECT total FROM tallies WHERE owner_id = actor)) AS text
      FROM batch LEFT JOIN mood_components AS own ON entity_id = actor
  - name: mood_panel
    phase: view
    reads: [panel_mood]
    watches: {actor: [mood]}
    sql: |
      SELECT 'test.friend' AS kind, true AS inlined, ARRAY[actor] AS audience, friend_id AS object, cheer AS amount
      FROM batch LEFT JOIN mood_components ON entity_id = actor
  - name: friend
    phase: view
    reads: [test.friend]
    sql: |
      SELECT 'data' AS kind, 'Test.Mood' AS detail,
             json_build_array(amount, (SELECT total FROM tallies WHERE owner_id = object))::text AS text FROM batch
session:
  panels: {mood: Test.Mood}
messages:
  felt: {actor: "You feel {text}."}

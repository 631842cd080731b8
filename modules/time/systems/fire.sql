-- These events happen in no one place, so each trigger on them is fired at its own subject. The triggers module itself
-- answers for one that has no subject, or has the event's object.
WITH waiting AS MATERIALIZED (
    SELECT own.entity_id AS trigger_id, own.subject, batch.object AS climate_id, batch.text
    FROM batch, LATERAL (SELECT entity_id, subject FROM trigger_components
                         WHERE event = batch.kind AND is_enabled AND subject <> '' OFFSET 0) AS own
    WHERE own.subject IS DISTINCT FROM game.key_of(batch.object)
)
SELECT 'fired' AS kind, trigger_id AS object, thing AS target, text
FROM waiting, game.time_subjects(trigger_id, subject) AS thing
WHERE climate_id IS NULL
   OR (SELECT name FROM climate_components WHERE entity_id = climate_id)
      = (SELECT climate FROM game.room_of(thing) AS room, game.exposure_of(room))
ORDER BY game.key_of(trigger_id) COLLATE "C", thing

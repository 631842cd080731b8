-- Finds by index the steps that watch each event, and advances those that its doer has reached.
WITH deeds AS MATERIALIZED (
    SELECT deed, doer, object, target, text,
           -- Fast path: every move is a visit, and a room with no prefabs can match only by its key.
           CASE WHEN deed = 'visit' AND (SELECT true FROM instance_components WHERE entity_id = object) IS NULL
                THEN ARRAY(SELECT key FROM game.keyed(object))
                ELSE game.deed_subjects(deed, doer, object, text) END AS subjects
    FROM batch,
    LATERAL (SELECT deed FROM game.quest_deeds WHERE event = kind OFFSET 0) AS meant,
    -- Whoever is handed something may have fetched it.
    unnest(CASE deed WHEN 'fetch' THEN ARRAY[actor, target] ELSE ARRAY[actor] END) AS doer
    WHERE (SELECT true FROM journal_components WHERE entity_id = doer)
),
reached AS MATERIALIZED (
    SELECT deeds.*, watching.step
    FROM deeds, LATERAL (
        SELECT steps AS step
        FROM engine.quest_steps AS steps
        LEFT JOIN quest_progress AS progress ON journal_id = doer AND progress.quest_id = steps.quest_id
        WHERE subject = ANY (subjects) AND steps.deed = deeds.deed
          AND CASE WHEN journal_id IS NULL THEN number = 0 AND game.may_begin(doer, steps.quest_id)
                   ELSE number = progress.step AND NOT is_finished END
        ORDER BY steps.quest_id) AS watching
)
SELECT doer AS actor, event.*
FROM reached, game.advance_quest(step, doer, reached.object, target, reached.text) AS event

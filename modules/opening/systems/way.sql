-- Turns "open north" and the like into the action on that exit's door, with whichever held key fits it.
WITH attempts AS (
    SELECT actor, door_id, verb, fitting,
           CASE WHEN door_id IS NULL THEN 'no_door'
                WHEN verb IN ('open', 'close') THEN NULL
                WHEN lockable.entity_id IS NULL THEN 'no_lock'
                WHEN fitting IS NULL THEN 'no_key'
           END AS refusal
    FROM batch
    CROSS JOIN split_part(kind, '_', 1) AS verb
    LEFT JOIN game.way_meant(actor, text, NULL) ON true
    LEFT JOIN lockable_components AS lockable ON lockable.entity_id = door_id,
    LATERAL (SELECT min(entity_id) AS fitting FROM position_components
             WHERE holder_id = actor AND verb IN ('lock', 'unlock') AND key = ANY (game.cuts_of(entity_id))) AS held
)
SELECT coalesce(refusal, verb) AS kind, actor, door_id AS object, fitting AS target, refusal IS NULL AS issued
FROM attempts

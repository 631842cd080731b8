-- Issues `unlock` and `open`, so that triggers see each. With the wrong key, only the unlocking is tried.
SELECT step.kind, actor, object, CASE WHEN step.kind = 'unlock' THEN target END AS target, true AS issued
FROM batch
LEFT JOIN lockable_components ON entity_id = object AND is_locked
JOIN LATERAL (VALUES (1, 'unlock', is_locked),
                     (2, 'open', is_locked IS NULL OR key = ANY (game.cuts_of(target))))
     AS step (number, kind, is_wanted) ON is_wanted
ORDER BY actor, step.number

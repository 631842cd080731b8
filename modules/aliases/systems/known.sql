-- A session expands aliases before it parses, so it is sent its player's whenever they may have changed.
SELECT 'aliases_known' AS kind, actor, own.*
FROM batch,
LATERAL (SELECT array_agg(name) AS names, array_agg(expansion) AS expansions
         FROM aliases WHERE character_id = actor) AS own

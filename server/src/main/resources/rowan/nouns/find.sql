-- For each actor, the things in scope that may be meant: those with a word that begins as one of the actor's does, and
-- those whose ids are known. Things that differ only in their id share a row, so a heap is cheap to choose from.
WITH searches AS MATERIALIZED (
    SELECT actor, string_to_array(patterns, '|') AS patterns, known::bigint[] AS known
    FROM unnest(?::bigint[], ?::text[], ?::text[]) AS searches (actor, patterns, known)
)
SELECT searches.actor, alike.*
FROM searches,
LATERAL (
    WITH scope AS MATERIALIZED (
        SELECT * FROM game.scope(searches.actor)
    ),
    -- Of things on the floor that share a name, only the first 500 can be named. One scan finds the rest.
    buried AS (
        SELECT unnest((array_agg(names.entity_id ORDER BY names.entity_id))[501:])
        FROM name_components AS names
        WHERE (SELECT true FROM scope OFFSET 500 LIMIT 1)
          AND names.entity_id = ANY (ARRAY(SELECT entity_id FROM scope WHERE is_loose AND entity_id = outermost_id))
        GROUP BY names.name
    ),
    -- Little of what is in scope fits, and only that is looked at closely.
    likely AS MATERIALIZED (
        SELECT scope.*, nouns.handles AS nouns, nouns.plural_handles AS plurals, adjectives.handles AS adjectives
        FROM (SELECT * FROM scope WHERE entity_id = ANY (searches.known) OR entity_id NOT IN (TABLE buried)) AS scope
        LEFT JOIN noun_components AS nouns USING (entity_id)
        LEFT JOIN adjective_components AS adjectives USING (entity_id)
        WHERE entity_id = ANY (searches.known)
           OR concat(nouns.handles, adjectives.handles, nouns.plural_handles) LIKE ANY (searches.patterns)
    )
    SELECT (array_agg(entity_id ORDER BY entity_id))[:500] AS ids, holder_id,
           nullif(outermost_id, entity_id) AS outermost_id, is_loose, is_reachable, list_order,
           nouns, plurals, adjectives, name, counted_as, is_plural, pronoun,
           (SELECT CASE WHEN is_surface THEN 'on' WHEN NOT shows_contents THEN 'shut' END
            FROM game.containers WHERE entity_id = likely.entity_id) AS as_container
    FROM likely JOIN (SELECT entity_id, name, counted_as, is_plural, pronoun FROM name_components) AS names
        USING (entity_id)
    GROUP BY 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, entity_id = ANY (searches.known)
) AS alike

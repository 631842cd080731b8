-- Finds who and what is in a place. looking/scene and looking/exits describe the rest, which seldom changes.
WITH present AS MATERIALIZED (
    SELECT object, detail, is_lit, sources, company.*
    FROM batch, game.light_in(object),
    LATERAL (SELECT ARRAY(SELECT entity_id FROM game.things_in(object) WHERE is_lit ORDER BY 1) AS here OFFSET 0)
        AS seen,
    game.company_among(here) AS company
)
SELECT 'looking.scene' AS kind, true AS inlined, object, things::text AS text,
       CASE WHEN NOT is_lit THEN 'dark' WHEN detail IS NOT NULL THEN 'brief' END AS detail,
       NULL::bigint[] AS people, NULL::bigint[] AS sleepers, sources AS watched_lights
FROM present
UNION ALL
SELECT 'looking.exits', true, object, NULL, NULL, people, sleepers, NULL FROM present

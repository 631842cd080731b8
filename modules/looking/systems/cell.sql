-- Like looking/place, for the cell in open country where `target` stands. terrain/map goes on to draw the rest.
WITH present AS MATERIALIZED (
    SELECT object, target, detail, is_lit, company.*
    FROM batch, game.is_lit(object) AS is_lit,
    LATERAL (SELECT ARRAY(SELECT entity_id FROM game.things_near(target, 0) WHERE is_lit ORDER BY 1) AS here OFFSET 0)
        AS seen,
    game.company_among(here) AS company
)
SELECT 'looking.scene' AS kind, true AS inlined, NULL::bigint AS actor, object, things::text AS text,
       CASE WHEN NOT is_lit THEN 'dark' WHEN detail IS NOT NULL THEN 'brief' END AS detail,
       NULL::bigint[] AS people, NULL::bigint[] AS sleepers
FROM present
UNION ALL
SELECT 'looking.exits', true, NULL, object, game.exits_seen(target)::text, NULL, people, sleepers FROM present
UNION ALL
SELECT CASE detail WHEN 'brief' THEN 'survey_briefly' ELSE 'survey' END, NULL, target, NULL, NULL, NULL, NULL, NULL
FROM present WHERE is_lit

-- Finds who and what is in each place, once for all who are looking at it. looking/scene and looking/exits describe
-- the rest, which seldom changes. In open country the place is each viewer's own cell, and terrain/map draws the map.
WITH viewers AS (
    SELECT actor,
           bool_and(kind = 'stepped') AS has_only_stepped,
           bool_and(kind IN ('entered', 'stepped'))
               AND (SELECT true FROM brief_components WHERE entity_id = actor) IS NOT NULL AS is_brief
    FROM batch GROUP BY actor
),
places AS (
    SELECT holder_id AS place, is_brief, has_only_stepped,
           (SELECT actor FROM country_components WHERE entity_id = holder_id) AS rambler, array_agg(actor) AS audience
    FROM viewers LEFT JOIN position_components ON entity_id = actor
    GROUP BY holder_id, is_brief, has_only_stepped, rambler
),
scenes AS MATERIALIZED (
    SELECT places.*, is_lit, people, sleepers,
           ARRAY(SELECT id FROM (SELECT unnest(here)) AS present (id)
                 WHERE id <> ALL (coalesce(people || sleepers, '{}'))) AS things
    FROM places,
    LATERAL (SELECT is_lit FROM game.company_in(place) OFFSET 0) AS light,
    LATERAL (SELECT CASE WHEN NOT is_lit THEN '{}'
                         WHEN rambler IS NULL THEN ARRAY(SELECT entity_id FROM game.things_in(place) ORDER BY 1)
                         ELSE ARRAY(SELECT entity_id FROM game.things_near(rambler, 0) ORDER BY 1) END AS here
             OFFSET 0) AS contents,
    LATERAL (SELECT array_agg(entity_id) FILTER (WHERE leaves_at_ms IS NULL) AS people,
                    array_agg(entity_id) FILTER (WHERE leaves_at_ms IS NOT NULL) AS sleepers
             FROM (SELECT * FROM online_components WHERE entity_id = ANY (here) ORDER BY entity_id) AS online
    ) AS company
)
SELECT 'looking.scene' AS kind, true AS inlined, audience, NULL::bigint AS actor, place AS object, things::text AS text,
       CASE WHEN NOT is_lit THEN 'dark' WHEN is_brief OR has_only_stepped THEN 'brief' END AS detail,
       NULL::bigint[] AS people, NULL::bigint[] AS sleepers
FROM scenes
UNION ALL
SELECT 'looking.exits', true, audience, NULL, place, CASE WHEN rambler IS NOT NULL THEN game.exits_seen(rambler)::text END,
       NULL, people, sleepers
FROM scenes
UNION ALL
SELECT CASE WHEN is_brief THEN 'survey_briefly' ELSE 'survey' END, NULL, NULL, rambler, NULL, NULL, NULL, NULL, NULL
FROM scenes WHERE rambler IS NOT NULL AND is_lit

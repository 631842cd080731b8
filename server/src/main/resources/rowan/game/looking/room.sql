-- Describes each place once, for all who are looking at it: the room, what its containers show, then people and exits.
-- In open country the place is each viewer's own cell, and country/map goes on to draw the rest.
WITH viewers AS (
    SELECT actor,
           bool_and(kind = 'stepped') AS has_only_stepped,
           bool_and(kind IN ('entered', 'stepped'))
               AND EXISTS (SELECT FROM brief_components WHERE entity_id = actor) AS is_brief
    FROM batch GROUP BY actor
),
places AS (
    SELECT holder_id AS place, is_brief, has_only_stepped,
           (SELECT actor FROM country_components WHERE entity_id = holder_id) AS rambler,
           game.is_lit(holder_id) AS is_lit, array_agg(actor) AS audience
    FROM viewers LEFT JOIN position_components ON entity_id = actor
    GROUP BY holder_id, is_brief, has_only_stepped, rambler
),
scenes AS MATERIALIZED (
    SELECT places.*, contents.*,
           CASE WHEN rambler IS NULL THEN game.exits(place) ELSE game.exits_seen(rambler) END AS exits
    FROM places,
    LATERAL (
        SELECT array_agg(entity_id) FILTER (WHERE role = 'person') AS people,
               array_agg(entity_id) FILTER (WHERE role = 'sleeper') AS sleepers,
               array_agg(entity_id) FILTER (WHERE role = 'thing') AS everything
        FROM (SELECT entity_id,
                     coalesce((SELECT CASE WHEN leaves_at_ms IS NULL THEN 'person' ELSE 'sleeper' END
                               FROM online_components WHERE entity_id = here.entity_id), 'thing') AS role
              FROM (SELECT entity_id FROM game.things_in(place) WHERE rambler IS NULL
                    UNION ALL
                    SELECT entity_id FROM game.things_near(rambler, 0) WHERE rambler IS NOT NULL) AS here
              WHERE is_lit
              ORDER BY entity_id) AS roles
    ) AS contents
)
SELECT 'room_seen' AS kind, CASE WHEN place IS NULL THEN 'nowhere' WHEN NOT is_lit THEN 'dark' END AS variant,
       audience, NULL::bigint AS object, listed.things, listed.notes,
       coalesce(room.title, (SELECT name FROM name_components WHERE entity_id = place)) AS title,
       CASE WHEN NOT (is_brief OR has_only_stepped) THEN room.description END AS description,
       NULL::bigint[] AS people, NULL::bigint[] AS sleepers, NULL::text[] AS exits, NULL AS no_exits,
       NULL::bigint AS actor
FROM scenes
LEFT JOIN room_components AS room ON room.entity_id = place,
LATERAL (
    -- Things that share one notable line are counted in the list instead, as are all beyond twenty lines.
    SELECT array_agg(text ORDER BY entity_id) FILTER (WHERE has_line) AS notes,
           array_agg(entity_id ORDER BY entity_id) FILTER (WHERE NOT has_line AND NOT is_scenery) AS things
    FROM (SELECT entity_id, text,
                 text IS NOT NULL AND count(*) OVER (PARTITION BY text) = 1
                     AND dense_rank() OVER (ORDER BY text) <= 20 AS has_line,
                 coalesce((SELECT true FROM scenery_components WHERE entity_id = thing.entity_id), false) AS is_scenery
          FROM unnest(everything) AS thing (entity_id) LEFT JOIN notable_components USING (entity_id)) AS sorted
) AS listed
UNION ALL
SELECT 'contents_seen', CASE WHEN is_surface THEN 'on' END, audience, holder, things,
       NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM scenes, game.contents_shown(everything)
WHERE everything IS NOT NULL
UNION ALL
SELECT 'company_seen', NULL, audience, NULL, NULL, NULL, NULL, NULL,
       people, sleepers, exits, CASE WHEN exits = '{}' THEN 'none' END, NULL
FROM scenes
UNION ALL
SELECT CASE WHEN is_brief THEN 'survey_briefly' ELSE 'survey' END,
       NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, rambler
FROM scenes WHERE rambler IS NOT NULL AND is_lit

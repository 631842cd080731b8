-- Describes each place once, for all who are looking at it: the room, what its containers show, then people and exits.
-- In open country the place is each viewer's own cell, and terrain/map goes on to draw the rest.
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
                 WHERE id <> ALL (coalesce(people || sleepers, '{}'))) AS everything,
           CASE WHEN rambler IS NULL THEN ARRAY(SELECT direction FROM game.exits(place))
                ELSE game.exits_seen(rambler) END AS exits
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
SELECT 'room_seen' AS kind, CASE WHEN place IS NULL THEN 'nowhere' WHEN NOT is_lit THEN 'dark' END AS variant,
       audience, NULL::bigint AS object,
       nullif(ARRAY(SELECT id FROM (SELECT unnest(everything)) AS present (id) WHERE id <> ALL (unlisted)), '{}')
           AS things,
       notes, coalesce(room.title, (SELECT name FROM name_components WHERE entity_id = place)) AS title,
       CASE WHEN NOT (is_brief OR has_only_stepped) THEN room.description END AS description,
       NULL::bigint[] AS people, NULL::bigint[] AS sleepers, NULL::text[] AS exits, NULL AS no_exits,
       NULL::bigint AS actor
FROM scenes
LEFT JOIN room_components AS room ON room.entity_id = place,
LATERAL (
    -- Things that share one notable line are counted in the list instead, as are all beyond twenty lines.
    SELECT array_agg(text) AS notes,
           array_agg(entity_id) || ARRAY(SELECT entity_id FROM scenery_components WHERE entity_id = ANY (everything))
               AS unlisted
    FROM (SELECT * FROM (SELECT text, min(entity_id) AS entity_id, count(*) AS sharers
                         FROM notable_components WHERE entity_id = ANY (everything)
                         GROUP BY text ORDER BY text LIMIT 20) AS lines
          WHERE sharers = 1 AND EXISTS (SELECT FROM notable_components WHERE entity_id = ANY (everything))
          ORDER BY entity_id) AS lines
) AS listed
UNION ALL
SELECT 'contents_seen', CASE WHEN is_surface THEN 'on' END, audience, holder, things,
       NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM (SELECT * FROM scenes
      WHERE (SELECT true FROM container_components WHERE entity_id = ANY (everything) LIMIT 1) OFFSET 0) AS scenes,
     game.contents_shown(everything)
UNION ALL
SELECT 'company_seen', NULL, audience, NULL, NULL, NULL, NULL, NULL,
       people, sleepers, exits, CASE WHEN exits = '{}' THEN 'none' END, NULL
FROM scenes
UNION ALL
SELECT CASE WHEN is_brief THEN 'survey_briefly' ELSE 'survey' END,
       NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, rambler
FROM scenes WHERE rambler IS NOT NULL AND is_lit

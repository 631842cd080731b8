-- Describes a place, and the things in it that `text` lists: first the room, then what its containers show.
-- `actor` is null unless someone is looking for whom one of them is hidden or renamed.
WITH scene AS MATERIALIZED (
    SELECT actor, object AS place, text::bigint[] AS everything, detail,
           text::bigint[] || ARRAY(SELECT entity_id FROM game.with_contents(ARRAY(
               SELECT entity_id FROM container_components WHERE entity_id = ANY (text::bigint[])))) AS with_contents,
           ARRAY(SELECT entity FROM game.appearances(actor, text::bigint[])) AS altered
    FROM batch
)
SELECT 'room_seen' AS kind,
       CASE WHEN place IS NULL THEN 'nowhere' WHEN scene.detail = 'dark' THEN 'dark' END AS variant,
       NULL::bigint AS object,
       nullif(ARRAY(SELECT id FROM (SELECT unnest(everything)) AS present (id) WHERE id <> ALL (unlisted)), '{}')
           AS things,
       notes, coalesce(room.title, (SELECT name FROM name_components WHERE entity_id = place)) AS title,
       CASE WHEN scene.detail IS DISTINCT FROM 'brief' THEN coalesce((
           SELECT concat_ws(' ', coalesce(min(instead), nullif(room.description, '')),
                            string_agg(added, ' ' ORDER BY module))
           FROM game.room_texts WHERE entity_id = place HAVING count(*) > 0), room.description) END AS description,
       with_contents AS watched_things, with_contents AS perceived_ids
FROM scene
LEFT JOIN room_components AS room ON room.entity_id = place,
LATERAL (
    -- Things that share one notable line are counted in the list instead, as are all beyond twenty lines, and
    -- those that are renamed.
    SELECT array_agg(text) AS notes,
           array_agg(entity_id) || ARRAY(SELECT entity_id FROM scenery_components WHERE entity_id = ANY (everything))
               AS unlisted
    FROM (SELECT * FROM (SELECT text, min(entity_id) AS entity_id, count(*) AS sharers
                         FROM notable_components WHERE entity_id = ANY (everything) AND entity_id <> ALL (altered)
                         GROUP BY text ORDER BY text LIMIT 20) AS lines
          WHERE sharers = 1 ORDER BY entity_id) AS lines
) AS listed
UNION ALL
SELECT 'contents_seen', CASE WHEN is_surface THEN 'on' END, holder, things, NULL, NULL, NULL, NULL, NULL
FROM (SELECT * FROM scene
      WHERE (SELECT true FROM container_components WHERE entity_id = ANY (everything) LIMIT 1) OFFSET 0) AS scene,
     game.contents_shown(everything, actor)

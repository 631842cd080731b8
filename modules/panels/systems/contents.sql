-- One list serves everyone in a room, so it holds the viewer too. In open country it is each viewer's own.
WITH places AS (
    SELECT holder_id AS place, (SELECT actor FROM country_components WHERE entity_id = holder_id) AS walker,
           array_agg(actor) AS audience
    FROM batch LEFT JOIN position_components ON entity_id = actor
    GROUP BY holder_id, walker
)
SELECT 'data' AS kind, audience, 'Char.Items.List' AS detail,
       game.item_list('room', CASE WHEN NOT game.is_lit(place) THEN '{}'
                                   WHEN walker IS NULL THEN ARRAY(SELECT entity_id FROM game.things_in(place))
                                   ELSE ARRAY(SELECT entity_id FROM game.things_near(walker)) END) AS text
FROM places

-- The deletion of their room has moved them already. This tells them, and "entered" shows them where they are.
WITH told AS (
    DELETE FROM engine.displaced_players
    WHERE entity_id = ANY (ARRAY(SELECT entity_id FROM engine.displaced_players JOIN batch ON entity_id = object
                                 FOR UPDATE OF displaced_players SKIP LOCKED))
    RETURNING entity_id AS actor, game.place_of(entity_id) AS place
)
SELECT 'displaced' AS kind, actor, NULL::bigint AS object, NULL AS variant, NULL::bigint[] AS audience
FROM told
UNION ALL
SELECT 'entered', actor, place, CASE WHEN game.is_lit(place) THEN 'named' ELSE 'unseen' END,
       ARRAY(SELECT hearer FROM unnest(game.hearers(actor)) AS hearer WHERE hearer NOT IN (SELECT actor FROM told))
FROM told WHERE place IS NOT NULL

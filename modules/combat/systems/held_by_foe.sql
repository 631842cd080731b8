-- A sentence with no known verb is refused only if it names an exit.
SELECT 'in_a_fight' AS kind, actor, opponent AS object
FROM (SELECT kind, actor, text
      FROM batch, tick
      WHERE (SELECT fled_tick IS DISTINCT FROM number FROM fighting_components WHERE entity_id = actor)
      OFFSET 0) AS fighters,
     game.opponent(actor) AS opponent
WHERE opponent IS NOT NULL
  AND (kind <> 'unknown' OR EXISTS (SELECT FROM game.way_meant(actor, text, NULL)))

-- The slice counts every thing that is made: members, their gear and their contents.
SELECT 'spawned' AS kind, member AS object, game.onlookers_of_new(member) AS audience
FROM tick,
     unnest(game.run_spawners(ARRAY(SELECT object FROM batch), (SELECT min(amount) FROM batch), seed, number, now_ms))
         AS member

-- The answer is the same for one who is ignored already, or it would tell who they are.
WITH attempts AS MATERIALIZED (
    SELECT actor, object,
           object <> actor AND (SELECT count(*) FROM accounts WHERE character_id = ANY (ARRAY[actor, object])) = 2
               AS are_players
    FROM batch
),
listed AS MATERIALIZED (
    SELECT *, CASE WHEN are_players THEN game.ignore_unnamed(actor, object, 'stranger') END AS entry FROM attempts
)
SELECT CASE WHEN NOT are_players THEN 'cannot_shun' WHEN entry IS NULL THEN 'shunning_too_many' ELSE 'shunned' END
           AS kind, actor, entry
FROM listed

WITH attempts AS MATERIALIZED (
    SELECT actor, object, resource, (terms).takes_ms, (terms).skill, (terms).level, (terms).otherwise, names,
           CASE WHEN (terms).job IS NULL THEN 'nothing_to_gather' ELSE judged.refusal END AS refusal, judged.variant
    FROM batch CROSS JOIN tick CROSS JOIN coalesce(object, game.resource_at_hand(actor, now_ms)) AS resource
    LEFT JOIN LATERAL (SELECT terms FROM game.job_terms AS terms
                       WHERE job = resource AND verb = 'gather' OFFSET 0) AS own ON true,
    game.judge_new_job(actor, terms, number, now_ms, seed) AS judged
),
begun AS (
    INSERT INTO crafting_jobs (entity_id, verb, job, place, times, due_ms)
    SELECT actor, 'gather', resource, game.place_of(actor), 1, now_ms + takes_ms FROM attempts, tick
    WHERE refusal IS NULL
)
SELECT coalesce(refusal, 'job_begun') AS kind, actor, resource AS object, skill, level::bigint AS amount,
       otherwise AS words, names, game.onlookers(actor) AS audience,
       CASE WHEN refusal IS NULL AND resource = game.place_of(actor) THEN 'forage' WHEN refusal IS NULL THEN 'gather'
            WHEN refusal = 'nothing_to_gather' AND object IS NOT NULL THEN 'named' ELSE variant END AS variant
FROM attempts

-- A typed command names its recipe in words, and the next of a batch has it as object. Of recipes that share a name,
-- one that can be made is chosen.
WITH attempts AS MATERIALIZED (
    SELECT actor, times, best.*,
           CASE WHEN object IS NULL AND coalesce(text, '') = '' THEN 'craft_what'
                WHEN job IS NULL THEN 'recipe_unknown'
                WHEN cardinality(rivals) > 1 THEN 'which_recipe'
                WHEN times NOT BETWEEN 1 AND 20 THEN 'not_a_batch'
                ELSE fault END AS refusal
    FROM batch CROSS JOIN tick CROSS JOIN game.amount_meant(coalesce(amount, 1), 20) AS times
    LEFT JOIN LATERAL (
        WITH meant AS MATERIALIZED (
            SELECT * FROM game.recipes_meant(actor, text) WHERE object IS NULL
            UNION ALL
            SELECT * FROM game.recipes_of(actor) WHERE recipe = object AND object IS NOT NULL)
        SELECT (terms).job, name, (terms).takes_ms, (terms).skill, (terms).level, (terms).otherwise,
               judged.refusal AS fault, judged.variant, judged.names,
               ARRAY(SELECT DISTINCT name FROM meant ORDER BY 1 LIMIT 10) AS rivals
        FROM (SELECT * FROM meant ORDER BY recipe LIMIT 10) AS few,
             LATERAL (SELECT terms FROM game.job_terms AS terms WHERE job = recipe AND verb = 'craft' OFFSET 0) AS own,
             game.judge_new_job(actor, terms, number, now_ms, seed) AS judged
        ORDER BY judged.refusal IS NOT NULL, recipe LIMIT 1) AS best ON true
),
begun AS (
    INSERT INTO crafting_jobs (entity_id, verb, job, place, times, due_ms)
    SELECT actor, 'craft', job, game.place_of(actor), times, now_ms + takes_ms FROM attempts, tick WHERE refusal IS NULL
)
SELECT coalesce(refusal, 'job_begun') AS kind, actor, name AS text, skill, level::bigint AS amount, otherwise AS words,
       CASE WHEN refusal IS NULL THEN 'craft' WHEN refusal = fault THEN variant END AS variant,
       CASE refusal WHEN 'which_recipe' THEN rivals ELSE names END AS names, game.onlookers(actor) AS audience
FROM attempts

WITH attempts AS MATERIALIZED (
    SELECT actor, object, themself, game.hearers(actor) AS hearers,
           CASE WHEN object = actor THEN 'introducing_to_self'
                WHEN (SELECT true FROM disguised_components WHERE entity_id = actor) THEN 'introducing_in_disguise'
                ELSE 'introduced' END AS result
    FROM batch JOIN name_components ON entity_id = actor JOIN game.pronouns ON they = pronoun
)
SELECT result AS kind, actor, object, object AS target, NULL AS text, themself, hearers AS audience, actor AS spoken_by,
       CASE WHEN object IS NOT NULL THEN 'to_one' END AS variant
FROM attempts
UNION ALL
SELECT told.kind, told.actor, told.object, NULL, told.text, NULL, NULL, NULL, NULL
FROM (SELECT * FROM attempts WHERE result = 'introduced' OFFSET 0) AS allowed,
     game.introduce(allowed.actor, CASE WHEN allowed.object IS NULL THEN hearers ELSE ARRAY[allowed.object] END) AS told

WITH asked AS MATERIALIZED (
    SELECT actor, coalesce(text, '') = '' AS wants_all, names, ids
    FROM batch, LATERAL (
        SELECT array_agg(DISTINCT name ORDER BY name) AS names, array_agg(recipe ORDER BY recipe) AS ids
        FROM (SELECT * FROM game.recipes_of(actor) WHERE coalesce(text, '') = ''
              UNION ALL SELECT * FROM game.recipes_meant(actor, text) WHERE text <> '') AS meant) AS found
)
SELECT CASE WHEN wants_all THEN 'recipes_listed' WHEN names IS NULL THEN 'recipe_unknown'
            WHEN cardinality(names) > 1 THEN 'which_recipe' ELSE 'recipe_shown' END AS kind,
       actor, CASE WHEN wants_all AND names IS NULL THEN 'none' END AS variant, names[:200],
       nullif(greatest(cardinality(names) - 200, 0), 0) AS more,
       ARRAY(SELECT own.skill || ' ' || own.level FROM craft_levels AS own WHERE own.entity_id = actor ORDER BY 1)
           AS skills,
       shown.*
FROM asked LEFT JOIN LATERAL (
    SELECT name, description, game.name_of_kind(makes, count) AS product,
           ARRAY(SELECT game.name_of_kind(key, value::integer) FROM jsonb_each_text(ingredients) ORDER BY key)
               AS ingredients,
           ARRAY(SELECT game.name_of_kind(unnest(tools), 1)) AS tools,
           ARRAY(SELECT game.name_of_kind(unnest(places), 1)) AS places,
           skill, level::text, nullif(ceil(takes_ms / 1000.0), 0)::bigint AS seconds
    FROM recipe_components WHERE entity_id = ANY (ids[:10]) AND NOT wants_all AND cardinality(names) = 1
    ORDER BY entity_id) AS shown ON true

WITH listed AS MATERIALIZED (
    SELECT actor, own.*
    FROM batch, game.attributes_of(actor) WITH ORDINALITY AS own (attribute, innate, value, bought, number)
    WHERE (attribute).is_shown
)
SELECT 'attribute_seen' AS kind, actor, number, (attribute).name::text, (attribute).description, innate::text,
       CASE WHEN value = innate THEN value::text END AS value,
       CASE WHEN value <> innate THEN value::text END AS changed,
       to_char(value - innate, 'FMS9999999') AS change, NULL AS species, NULL AS background, NULL::integer AS points,
       NULL AS variant
FROM listed
UNION ALL
SELECT 'attributes_seen', actor, 1000, NULL, NULL, NULL, NULL, NULL, NULL, species, background,
       nullif(game.unspent_points(actor), 0),
       CASE WHEN coalesce(species, background) IS NULL AND actor NOT IN (SELECT actor FROM listed) THEN 'none' END
FROM batch LEFT JOIN attributes_components ON entity_id = actor
ORDER BY actor, number

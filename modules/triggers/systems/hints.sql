WITH turned_off AS (
    INSERT INTO unhinted_components SELECT actor FROM batch WHERE detail = 'off' ON CONFLICT DO NOTHING
),
turned_on AS (
    DELETE FROM unhinted_components USING batch WHERE entity_id = actor AND detail = 'on'
),
forgotten AS (
    DELETE FROM game.hints_given USING batch WHERE viewer_id = actor AND detail = 'on'
)
SELECT CASE WHEN detail NOT IN ('', 'on', 'off') THEN 'hints_misused' ELSE 'hints_set' END AS kind, actor,
       coalesce(nullif(detail, ''), (SELECT 'off' FROM unhinted_components WHERE entity_id = actor), 'on') AS variant
FROM batch

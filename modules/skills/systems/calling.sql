WITH attempts AS MATERIALIZED (
    SELECT actor, coalesce(wanted, text) AS text, current,
           CASE WHEN NOT EXISTS (SELECT FROM calling_components) THEN 'no_callings'
                WHEN text = '' THEN 'callings_listed'
                WHEN wanted IS NULL THEN 'calling_unknown'
                WHEN wanted = current THEN 'calling_same'
                WHEN game.skill_level(actor) > 1 THEN 'calling_settled'
                WHEN (SELECT true FROM fighting_components WHERE entity_id = actor UNION ALL
                      SELECT true FROM fighting_components WHERE foe_id = actor LIMIT 1)
                    THEN 'calling_mid_fight'
                ELSE 'calling_changed'
           END AS kind
    FROM batch,
    LATERAL (SELECT min(name) AS wanted, (game.calling_of(actor)).name AS current
             FROM calling_components WHERE starts_with(name, text)) AS names
)
SELECT kind, actor, CASE kind WHEN 'calling_changed' THEN game.change_calling(actor, text) ELSE text END AS text,
       current, game.onlookers(actor) AS audience,
       ARRAY(SELECT '  ' || name || ': ' || description FROM calling_components ORDER BY list_order, name) AS rows
FROM attempts

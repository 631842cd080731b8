-- The stored state, which the bots' expected state is compared with. A fact that is left out is 0.
WITH placed AS (
    SELECT id AS entity_id, coalesce(called(holder_id), 'nobody') AS holder
    FROM entities LEFT JOIN position_components ON entity_id = id
),
coins AS (
    SELECT entity_id, coins FROM purse_components UNION ALL SELECT entity_id, coins FROM pile_components
),
facts (fact, amount) AS (
    SELECT holder || ' holds ' || name, 1
    FROM takeable_components JOIN name_components USING (entity_id) JOIN placed USING (entity_id)
    WHERE entity_id NOT IN (SELECT entity_id FROM pile_components)
    UNION ALL
    SELECT coalesce(called(entity_id), holder) || ' holds coins', coins FROM coins JOIN placed USING (entity_id)
    UNION ALL
    SELECT called(entity_id) || ' experience', experience FROM level_components
    UNION ALL
    SELECT called(entity_id) || term, amount
    FROM trading_components,
         LATERAL (VALUES (' trades', 1), (' offers coins', coins), (' accepts', has_accepted::int)) AS t (term, amount)
    UNION ALL
    SELECT called(trader_id) || ' offers ' || name, 1 FROM offered_components JOIN name_components USING (entity_id)
    UNION ALL
    SELECT fact, 1 FROM changes
    UNION ALL
    SELECT 'milestone ' || name, 1 FROM milestones
    UNION ALL
    SELECT 'coins outside the ledger', (SELECT sum(coins) FROM coins) - (SELECT sum(total) FROM coin_flows)
)
SELECT coalesce(fact, 'unnamed') || '=' || sum(amount) FROM facts GROUP BY fact HAVING sum(amount) <> 0

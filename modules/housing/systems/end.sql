WITH endings AS MATERIALIZED (
    SELECT kind = 'evict' AS is_eviction, actor, character_id AS tenant, name, room, count
    FROM batch
    LEFT JOIN accounts ON character_id = CASE kind WHEN 'evict' THEN (
        SELECT named.character_id FROM accounts AS named WHERE game.lower(named.name) = game.first_word(text))
        ELSE actor END,
    game.end_tenancy(character_id)
)
SELECT 'tenancy_ended' AS kind, tenant AS actor, room AS object, count, NULL AS whom,
       CASE WHEN is_eviction THEN 'evicted' END AS variant
FROM endings WHERE room IS NOT NULL
UNION ALL
SELECT CASE WHEN room IS NOT NULL THEN 'tenant_evicted' WHEN is_eviction THEN 'no_such_tenant' ELSE 'no_home' END,
       actor, NULL, NULL, name, NULL
FROM endings WHERE is_eviction OR room IS NULL

-- A tenant's answer counts only for the room that they were asked about.
WITH endings AS MATERIALIZED (
    SELECT kind = 'evict' AS is_eviction, actor, tenant, room, count
    FROM batch,
    LATERAL (SELECT CASE WHEN kind = 'evict'
                         THEN (SELECT character_id FROM accounts WHERE game.lower(name) = game.first_word(text))
                         WHEN amount = 1 AND game.tenant_of(object) = actor THEN actor END AS tenant OFFSET 0) AS meant,
    game.end_tenancy(tenant)
)
SELECT 'tenancy_ended' AS kind, tenant AS actor, room AS object, count, NULL AS whom,
       CASE WHEN is_eviction THEN 'evicted' END AS variant
FROM endings WHERE room IS NOT NULL
UNION ALL
SELECT CASE WHEN room IS NOT NULL THEN 'tenant_evicted' WHEN is_eviction THEN 'no_such_tenant' ELSE 'tenancy_kept' END,
       actor, NULL, NULL, game.byline(tenant, NULL), NULL
FROM endings WHERE is_eviction OR room IS NULL

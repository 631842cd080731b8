SELECT done.kind, batch.object AS actor, room AS object, done.amount, grace, count,
       CASE done.kind WHEN 'rent_paid' THEN 'collected' WHEN 'tenancy_ended' THEN 'evicted' END AS variant
FROM batch, tick, game.collect_rent(batch.object, now_ms) AS done

SELECT CASE WHEN bank.entity_id IS NULL THEN 'no_bank' WHEN capacity = 0 THEN 'no_storage' ELSE 'storage_seen' END
           AS kind,
       actor, things, game.count_stored(actor) AS stored, capacity,
       CASE WHEN capacity > 0 AND things = '{}' THEN 'empty' END AS variant
FROM batch LEFT JOIN game.bank_near(actor) AS bank ON true,
LATERAL (SELECT ARRAY(SELECT entity_id FROM position_components WHERE holder_id = game.bank_store(actor) ORDER BY 1)
             AS things) AS listed

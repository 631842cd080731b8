SELECT CASE WHEN bank.entity_id IS NULL THEN 'no_bank' ELSE 'balance_seen' END AS kind, actor,
       game.bank_balance(actor) AS amount, nullif(game.count_stored(actor), 0) AS stored,
       trim_scale(nullif(deposit_fee, 0) * 100)::text AS deposit_percent,
       trim_scale(nullif(withdrawal_fee, 0) * 100)::text AS withdrawal_percent,
       trim_scale(nullif(transfer_fee, 0) * 100)::text AS transfer_percent,
       CASE WHEN capacity > 0 THEN nullif(storage_fee, 0) END AS fee
FROM batch LEFT JOIN game.bank_near(actor) AS bank ON true

WITH attempts AS MATERIALIZED (
    SELECT actor, object, bank.entity_id AS bank_id, bank.capacity, bank.storage_fee,
           game.deposit_thing(actor, object, bank) AS refusal
    FROM batch LEFT JOIN game.bank_near(actor) AS bank ON true
)
SELECT coalesce(refusal, 'deposited') AS kind, actor, object, bank_id AS target, capacity,
       nullif(storage_fee, 0) AS fee, game.onlookers(actor) AS audience
FROM attempts

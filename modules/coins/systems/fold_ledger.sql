-- Keeps the ledger to two rows for each reason: what has come, and what has gone.
WITH folded AS (
    DELETE FROM engine.coin_ledger
    WHERE reason IN (SELECT reason FROM engine.coin_ledger GROUP BY reason, sign(change) HAVING count(*) > 1)
    RETURNING *
)
INSERT INTO engine.coin_ledger SELECT reason, sum(change) FROM folded GROUP BY reason, sign(change)

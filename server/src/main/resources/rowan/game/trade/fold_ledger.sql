-- Keeps the ledger to one row for each reason.
WITH folded AS (
    DELETE FROM engine.coin_ledger
    WHERE reason IN (SELECT reason FROM engine.coin_ledger GROUP BY reason HAVING count(*) > 1)
    RETURNING *
)
INSERT INTO engine.coin_ledger SELECT reason, sum(change) FROM folded GROUP BY reason

-- Creatures come and go without end, so their rows are dropped once 100,000 newer ones have been set aside.
DELETE FROM engine.failed_rows WHERE id = ANY (ARRAY(
    SELECT id FROM engine.failed_rows
    WHERE id <= (SELECT id - 100000 FROM engine.failed_rows WHERE id > 0 ORDER BY id DESC LIMIT 1)
      AND (SELECT true FROM accounts WHERE character_id = actor) IS NULL
    ORDER BY id LIMIT 10000 FOR UPDATE SKIP LOCKED))

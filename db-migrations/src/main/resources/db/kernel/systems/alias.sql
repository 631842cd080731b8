-- Completes a `renamed` row, which is given as JSON. `amount` is the world's seed.
SELECT 'renamed' AS kind, alias.* FROM batch, engine.alias(object, text::jsonb, amount) AS alias

-- The coins of the dead stay with the corpse.
WITH spilled AS MATERIALIZED (
    SELECT object, target, game.pile_up(target, game.coins_of(target), object) AS refusal FROM batch
)
SELECT 'coins_spilled' AS kind, object, target FROM spilled WHERE refusal IS NULL

-- Death ends every effect. A change of calling ends those that the character cast on itself.
WITH died AS (
    DELETE FROM game.active_effects USING batch WHERE kind = 'killed' AND bearer_id = object
),
given_up AS (
    DELETE FROM game.active_effects USING batch
    WHERE kind = 'calling_changed' AND bearer_id = actor AND source_id = actor
    RETURNING bearer_id, effect_id
)
SELECT 'effect_ended' AS kind, bearer_id AS actor, name AS text, ends AS template
FROM given_up JOIN effect_components ON entity_id = effect_id
ORDER BY actor, name

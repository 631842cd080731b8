-- The name that an owner gave is their words, so those who may not hear them get the one that it had before. Only the
-- character who was ignored counts, or this would show which others are of the same account.
SELECT 'renamed' AS kind, first_name AS name, pronoun, -1 AS priority
FROM batch JOIN serving_components ON entity_id = object JOIN name_components AS given USING (entity_id),
LATERAL (SELECT is_owner_muted OR game.is_owner_muted(owner_id)
             OR EXISTS (SELECT FROM engine.all_ignorings
                        WHERE ignored_id = owner_id AND character_id = ANY (game.account_characters(actor)))
        ) AS limits (is_withheld)
WHERE given.name <> first_name AND actor <> owner_id AND is_withheld

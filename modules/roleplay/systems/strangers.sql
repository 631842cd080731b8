SELECT 'renamed' AS kind, coalesce(label, looks) AS name, game.label_nouns(label, looks) AS nouns,
       (SELECT pronoun FROM name_components WHERE entity_id = object)
FROM batch, game.acquaintance(actor, object) WHERE label IS NOT NULL OR NOT knows_name

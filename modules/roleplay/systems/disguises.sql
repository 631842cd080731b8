-- With `guise`, giving the wearer and a suspect the same label does not give them the same id.
SELECT 'renamed' AS kind, coalesce(label, worn.text) AS name, game.label_nouns(label, worn.text) AS nouns, pronoun,
       description, 10 AS priority, thing AS guise, thing AS watched_disguise
FROM batch JOIN disguised_components AS wearer ON wearer.entity_id = object
JOIN disguise_components AS worn ON worn.entity_id = thing
LEFT JOIN disguise_labels ON (disguise_id, viewer_id) = (thing, actor)

-- One after another, since two in a tick may want the same description.
SELECT written.kind, actor, variant, word, description
FROM (SELECT actor, text FROM batch WHERE text <> '' OFFSET 0) AS asked, game.set_appearance(actor, text) AS written
UNION ALL
SELECT 'appearance_set', actor, CASE WHEN own.text IS NULL THEN 'none' END, NULL, own.text
FROM batch LEFT JOIN short_description_components AS own ON entity_id = actor WHERE batch.text = ''

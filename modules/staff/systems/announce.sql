-- An announcement has no actor: it is the game's, so it reads the same to everyone and nobody can ignore it.
SELECT CASE text WHEN '' THEN 'nothing_to_announce' ELSE 'announcement' END AS kind,
       CASE text WHEN '' THEN actor END AS actor, text, name,
       ARRAY(SELECT entity_id FROM online_components) AS audience
FROM batch JOIN accounts ON character_id = actor

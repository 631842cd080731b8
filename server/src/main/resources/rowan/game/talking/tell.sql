-- Only a whole name will do: a private word must not go astray.
SELECT CASE WHEN text = '' THEN 'nothing_to_tell'
            WHEN online.entity_id IS NULL THEN 'nobody_to_tell'
            WHEN online.entity_id = actor THEN 'told_self'
            WHEN leaves_at_ms IS NOT NULL THEN 'listener_link_dead'
            ELSE 'told'
       END AS kind,
       actor, online.entity_id AS target, text, detail, 'tell' AS channel
FROM batch
LEFT JOIN accounts ON lower(name) = detail
LEFT JOIN online_components AS online ON online.entity_id = character_id

SELECT 'systems_off' AS kind, actor, systems
FROM batch JOIN accounts ON character_id = actor,
     (SELECT ARRAY(SELECT system FROM system_faults WHERE is_off ORDER BY system LIMIT 100) AS systems) AS faults
WHERE game.minds_systems(role) AND systems <> '{}'

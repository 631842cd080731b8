WITH listed AS (
    SELECT system, error, game.time_in_words(failed_at) AS at, waiting,
           CASE WHEN is_off THEN 'off' WHEN waiting > 0 THEN 'waiting' WHEN NOT is_off THEN 'recovered' END AS variant,
           row_number() OVER (ORDER BY is_off DESC NULLS LAST, system) AS line
    FROM (SELECT system FROM system_faults
          UNION SELECT name FROM system_components
          UNION SELECT name FROM engine.module_systems WHERE is_on AND NOT is_built_in) AS names
    LEFT JOIN system_faults USING (system),
    LATERAL (SELECT count(*) AS waiting FROM world.failed_rows WHERE system = names.system) AS set_aside
)
SELECT 'system_listed' AS kind, actor, system, error, at, waiting,
       CASE WHEN line IS NULL THEN 'none' WHEN line > 100 THEN 'more' ELSE variant END AS variant
FROM batch LEFT JOIN listed ON line <= 101
WHERE text = ''
ORDER BY line

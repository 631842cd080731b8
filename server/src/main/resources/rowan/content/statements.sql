-- What the operator's files have said that is still in force: that a key exists (the empty component), or has a
-- component. `file` is the highest that said it.
SELECT key, component, engine.source_name(max(source)) AS file, bool_or(source LIKE '3 operator 2 %') AS is_repeatable
FROM (SELECT key, '', source FROM engine.declarations WHERE is_declared
      UNION ALL
      SELECT portal, '', source FROM engine.exit_calls
      UNION ALL
      SELECT key, component, source FROM engine.definitions WHERE fields IS NOT NULL) AS said (key, component, source)
JOIN engine.keys USING (key)
WHERE source >= '3' AND source < '9' AND defined_by IS NOT NULL AND source >= coalesce(removed_by, '')
GROUP BY key, component
ORDER BY key, component

SELECT 'effects_listed' AS kind, actor, rows, CASE WHEN rows = '{}' THEN 'none' END AS variant
FROM batch, tick,
LATERAL (SELECT ARRAY(
    SELECT format('  %s (%s) %s', name, game.time_span(greatest(ends_ms - now_ms, 1)), concat_ws(', ',
               nullif(damage, 0) || ' damage every ' || game.time_span(every_ms),
               nullif(healing, 0) || ' health every ' || game.time_span(every_ms),
               (SELECT string_agg(replace(key, '_', ' ') || CASE WHEN value::numeric < 0 THEN ' ' ELSE ' +' END
                                  || CASE WHEN is_fraction THEN round(value::numeric * 100) || '%' ELSE value END,
                                  ', ' ORDER BY key)
                FROM jsonb_each_text(modifiers) JOIN game.stats ON stats.name = key)))
    FROM game.active_effects JOIN effect_components ON entity_id = effect_id
    WHERE bearer_id = actor ORDER BY ends_ms, name) AS rows) AS listed

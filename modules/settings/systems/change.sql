-- "settings width 60" and "width 60" are one request. With no value it only asks.
WITH requests AS (
    SELECT actor, kind = 'keep_screen_reader' AS is_quiet, coalesce(text, '') AS text,
           CASE kind WHEN 'settings' THEN replace(coalesce(detail, ''), 'color', 'colour')
                     WHEN 'keep_screen_reader' THEN 'screenreader'
                     ELSE kind END AS name
    FROM batch
),
understood AS (
    SELECT *, (SELECT blank[1] FROM regexp_matches(text, '\{[^{}]*\}', 'g') AS blank
               WHERE btrim(blank[1], '{}') NOT IN (SELECT name FROM engine.prompt_values) LIMIT 1) AS stray,
           CASE WHEN word IN ('auto', 'default') OR (word = 'on' AND name IN ('width', 'paging', 'prompt')) THEN NULL
                WHEN (name, word) = ('prompt', 'full')
                    THEN concat_ws(' ', '{health}/{max_health}hp',
                        (SELECT '{mana}/{max_mana}mp' FROM engine.prompt_values AS known WHERE known.name = 'mana'
                         LIMIT 1),
                        -- A gauge that warns is one that a player must not lose sight of.
                        (SELECT format('{%1$s}/{max_%1$s} %1$s', gauge.name) FROM engine.gauges AS gauge
                         WHERE is_on AND panel IS NOT NULL AND warn_below IS NOT NULL
                           AND gauge.name NOT IN ('health', 'mana') AND length(gauge.name) <= 14
                         ORDER BY list_order, gauge.name LIMIT 1),
                        '{foe} {foe_health} >')
                WHEN (name, word) = ('prompt', 'off') THEN '>'
                WHEN name = 'prompt' THEN text
                WHEN (name, word) = ('colour', 'on') THEN '16'
                WHEN name IN ('width', 'paging') AND word = 'off' THEN '0'
                ELSE word
           END AS value
    FROM requests, game.lower(text) AS word
),
attempts AS MATERIALIZED (
    SELECT *,
           CASE WHEN name NOT IN ('', 'colour', 'width', 'prompt', 'paging', 'screenreader') THEN 'no_such_setting'
                WHEN text = '' OR name = '' THEN 'settings_asked'
                WHEN value IS NULL
                  OR (name = 'colour' AND value IN ('off', '16', '256', 'true'))
                  OR (name = 'width' AND (number = 0 OR number BETWEEN 20 AND 250))
                  OR (name = 'paging' AND (number = 0 OR number BETWEEN 5 AND 200))
                  OR (name = 'prompt' AND length(value) <= 120 AND stray IS NULL)
                  OR (name = 'screenreader' AND value IN ('on', 'off')) THEN 'setting_changed'
                ELSE 'bad_setting'
           END AS result
    FROM understood, CAST(substring(value FROM '^[0-9]{1,3}$') AS integer) AS number
),
stored AS (
    INSERT INTO character_settings
    SELECT actor,
           CASE name WHEN 'colour' THEN value ELSE old.colour END,
           CASE name WHEN 'width' THEN number ELSE old.width END,
           CASE name WHEN 'prompt' THEN value ELSE old.prompt END,
           CASE name WHEN 'paging' THEN number ELSE old.paging END,
           CASE name WHEN 'screenreader' THEN value = 'on' ELSE old.screen_reader END
    FROM attempts LEFT JOIN character_settings AS old ON character_id = actor
    WHERE result = 'setting_changed'
    ON CONFLICT (character_id) DO UPDATE
    SET colour = excluded.colour, width = excluded.width, prompt = excluded.prompt, paging = excluded.paging,
        screen_reader = excluded.screen_reader
)
SELECT result AS kind, actor, name AS detail, stray AS text,
       CASE WHEN result = 'bad_setting' AND (name <> 'prompt' OR stray IS NULL) THEN name END AS variant
FROM attempts WHERE NOT is_quiet

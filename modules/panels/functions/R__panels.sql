-- The bodies of GMCP messages that more than one panel sends.

-- One row: which of the modules that the panels show are on. Each subquery runs once for a whole batch.
CREATE OR REPLACE VIEW engine.panel_modules AS
SELECT (SELECT game.is_module_on('combat')) AS has_combat, (SELECT game.is_module_on('levels')) AS has_levels,
       (SELECT game.is_module_on('skills')) AS has_skills, (SELECT game.is_module_on('coins')) AS has_coins
OFFSET 0;

-- Builders' prose without its colour tags: the twin of ColourTags.strip in Java.
CREATE OR REPLACE FUNCTION game.uncoloured(prose text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN CASE WHEN strpos(prose, '<') = 0 AND strpos(prose, '`') = 0 THEN prose ELSE replace(replace(regexp_replace(
    prose, '</?(?:#[[:xdigit:]]{6}|red|orange|yellow|green|cyan|blue|magenta|brown|gr[ae]y)>|</>|`([^`<\n]+)`', '\1',
    'g'), '<bt>', '`'), '<lt>', '<')
END;

CREATE OR REPLACE FUNCTION game.room_info(place bigint, is_lit boolean) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN json_build_object(
        'num', coalesce(place, 0),
        'name', CASE WHEN NOT is_lit THEN 'Darkness' ELSE coalesce(
                    (SELECT game.uncoloured(title) FROM room_components WHERE entity_id = place),
                    (SELECT name FROM name_components WHERE entity_id = place), 'Nowhere') END,
        'area', coalesce(game.zone_of(game.key_of(place)), ''),
        'environment', '',
        'coords', '',
        'exits', (SELECT coalesce(json_object_agg(coalesce(abbreviation, direction), destination_id
                                                  ORDER BY list_order, direction), '{}')
                  FROM portal_components LEFT JOIN game.directions ON name = direction
                  WHERE room_id = place AND is_enabled),
        'details', array_remove(ARRAY[CASE WHEN NOT is_lit THEN 'dark' END,
                                      (SELECT 'country' FROM country_components WHERE entity_id = place),
                                      (SELECT 'safe' FROM safe_components WHERE entity_id = place)], NULL));
END $$;

-- The first hundred of these things that have a name and are not scenery. docs/protocols.md explains the letters.
CREATE OR REPLACE FUNCTION game.item_list(location text, things bigint[]) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN json_build_object('location', location, 'items', ARRAY(
        SELECT json_build_object('id', thing::text, 'name', name, 'attrib', concat(
            (SELECT CASE WHEN is_worn THEN 'w' ELSE 'W' END FROM wearable_components WHERE entity_id = thing),
            (SELECT CASE WHEN EXISTS (SELECT FROM wielder_components WHERE weapon_id = thing) THEN 'l' ELSE 'L' END
             FROM weapon_components JOIN takeable_components USING (entity_id) WHERE entity_id = thing),
            (SELECT 'c' FROM container_components WHERE entity_id = thing),
            (SELECT 't' FROM takeable_components WHERE entity_id = thing),
            (SELECT 'd' FROM corpse_components WHERE entity_id = thing),
            coalesce((SELECT 'p' FROM player_components WHERE entity_id = thing),
                     (SELECT 'm' FROM health_components WHERE entity_id = thing)),
            (SELECT 'e' FROM eatable_components WHERE entity_id = thing),
            (SELECT 'r' FROM readable_components WHERE entity_id = thing)))
        FROM (SELECT thing, name FROM unnest(things) AS thing JOIN name_components ON entity_id = thing
              WHERE NOT EXISTS (SELECT FROM scenery_components WHERE entity_id = thing)
              ORDER BY thing LIMIT 100) AS listed));
END $$;

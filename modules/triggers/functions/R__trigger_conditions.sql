-- Whether the conditions of a trigger hold.

-- The thing made from a prefab that is nearest to hand: one that the event is about, or is carried, or is in the place.
CREATE OR REPLACE FUNCTION engine.instance_meant(prefab text, scene game.scene) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(
        (SELECT min(thing) FROM unnest(ARRAY[scene.object, scene.target]) AS thing WHERE game.is_a(thing, prefab)),
        engine.find_in(scene.actor, 'prefab/' || prefab, is_deep => true),
        engine.find_in(scene.place, 'prefab/' || prefab, is_deep => false));
END $$;

-- The entity that a step means by a role, a prefab or a key. A copy that is in play stands for its key.
CREATE OR REPLACE FUNCTION engine.meant(reference text, scene game.scene) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF reference LIKE 'prefab/%' THEN
        RETURN engine.instance_meant(substr(reference, 8), scene);
    END IF;
    RETURN CASE reference
        WHEN '@actor' THEN scene.actor
        WHEN '@object' THEN scene.object
        WHEN '@target' THEN scene.target
        WHEN '@place' THEN scene.place
        WHEN game.key_of(scene.object) THEN scene.object
        WHEN game.key_of(scene.target) THEN scene.target
        ELSE coalesce(
            CASE WHEN NOT EXISTS (SELECT FROM copy_components WHERE key = reference) THEN NULL
                 WHEN game.key_of(scene.actor) = reference THEN scene.actor
                 ELSE engine.find_in(scene.actor, reference, is_deep => true) END,
            (SELECT entity_id FROM engine.keys WHERE key = reference))
    END;
END $$;

-- A step's fields, with each role or key in a field named ..._id replaced by its entity.
CREATE OR REPLACE FUNCTION engine.fields_meant(fields jsonb, scene game.scene) RETURNS jsonb LANGUAGE sql STABLE
RETURN fields || coalesce((SELECT jsonb_object_agg(key, engine.meant(value #>> '{}', scene)) FROM jsonb_each(fields)
                           WHERE key LIKE '%\_id' AND jsonb_typeof(value) = 'string'), '{}');

CREATE OR REPLACE FUNCTION engine.holds(condition jsonb, scene game.scene, roll double precision) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    wants_any CONSTANT boolean := condition ->> 'if' = 'in' AND condition ->> 'thing' LIKE 'prefab/%';
    thing CONSTANT bigint := CASE WHEN wants_any THEN NULL ELSE engine.meant(condition ->> 'thing', scene) END;
    place CONSTANT bigint := engine.meant(condition ->> 'place', scene);
    table_name CONSTANT text := (SELECT components.table_name FROM components WHERE name = condition ->> 'component');
    answer boolean;
BEGIN
    CASE condition ->> 'if'
    WHEN 'field' THEN
        EXECUTE format('SELECT live.%2$I %3$s wanted.%2$I FROM %1$I AS live, '
                       'jsonb_populate_record(NULL::%1$I, $2) AS wanted WHERE live.entity_id = $1',
            table_name, condition ->> 'field',
            CASE condition ->> 'comparison' WHEN '=' THEN 'IS NOT DISTINCT FROM' WHEN '<>' THEN 'IS DISTINCT FROM'
                 ELSE condition ->> 'comparison' END)
        INTO answer
        USING thing, engine.fields_meant(jsonb_build_object(condition ->> 'field', condition -> 'value'), scene);
    WHEN 'has' THEN
        EXECUTE format('SELECT true FROM %I WHERE entity_id = $1', table_name) INTO answer USING thing;
    WHEN 'in' THEN
        answer := CASE WHEN wants_any
            THEN engine.find_in(place, condition ->> 'thing', is_deep => true) IS NOT NULL
            ELSE thing <> place
                 AND (game.is_within(thing, place) OR place IN (SELECT room_id FROM game.rooms_with(thing))) END;
    WHEN 'players' THEN
        answer := cardinality(game.listeners(place)) >= (condition ->> 'count')::integer;
    WHEN 'marked' THEN
        answer := EXISTS (SELECT FROM marks WHERE bearer_id = scene.actor AND mark = condition ->> 'mark');
    WHEN 'on_quest', 'finished' THEN
        SELECT is_finished = (condition ->> 'if' = 'finished')
               AND step = coalesce((condition ->> 'step')::integer, step)
        INTO answer FROM quest_progress
        WHERE journal_id = scene.actor AND quest_id = engine.meant(condition ->> 'quest', scene);
    WHEN 'is' THEN
        answer := thing = engine.meant(condition ->> 'other', scene);
    WHEN 'said' THEN
        answer := EXISTS (SELECT FROM string_to_table(condition ->> 'words', '|') AS words
                          WHERE strpos(' ' || game.fold(scene.text) || ' ', ' ' || game.fold(words) || ' ') > 0);
    WHEN 'chance' THEN
        answer := roll < (condition ->> 'chance')::double precision;
    END CASE;
    RETURN coalesce(answer, false) <> (condition ? 'not');
END $$;

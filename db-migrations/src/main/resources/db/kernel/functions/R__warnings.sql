-- What is allowed but is probably a mistake, as `rowan content check` prints it. See docs/building/content.md.

-- Everything that the effects in the world can do.
CREATE OR REPLACE VIEW engine.possible_effects AS
SELECT subject, conditions, step FROM engine.stored_steps() WHERE is_on AND step ? 'do';

-- The things whose component some effect changes.
CREATE OR REPLACE VIEW engine.triggered_components AS
SELECT DISTINCT keys.entity_id, step ->> 'component' AS component
FROM engine.possible_effects
JOIN engine.keys ON key = CASE WHEN step ->> 'thing' LIKE '@%' THEN subject ELSE step ->> 'thing' END
WHERE step ? 'component' AND keys.entity_id IS NOT NULL;

-- The rooms in which a thing is met, or those of a zone. A room is met in itself.
CREATE OR REPLACE FUNCTION engine.rooms_of(key_or_zone text) RETURNS SETOF bigint LANGUAGE sql STABLE STRICT ROWS 1
SET enable_seqscan = off SET jit = off AS $$
    SELECT id FROM (
        SELECT entity_id FROM engine.keys WHERE key = key_or_zone
        UNION SELECT game.room_of(entity_id) FROM engine.keys WHERE key = key_or_zone
        UNION SELECT room_id FROM engine.keys, game.rooms_with(entity_id) WHERE key = key_or_zone
        UNION SELECT entity_id FROM engine.keys WHERE split_part(key, '/', 1) = key_or_zone) AS places (id)
    WHERE (SELECT true FROM room_components WHERE entity_id = id)
$$;

-- The ways between rooms that are not open exits. A null origin is anywhere.
CREATE OR REPLACE VIEW engine.other_ways (origin, destination) AS
-- An exit that a trigger enables.
SELECT room_id, destination_id FROM portal_components JOIN engine.triggered_components USING (entity_id)
WHERE component = 'portal'
UNION ALL
-- A trigger that moves someone, turns an exit, or changes where they wake and recall to.
SELECT origin, destination
FROM engine.possible_effects LEFT JOIN engine.component_rules ON name = step ->> 'component'
CROSS JOIN engine.rooms_of(CASE
    WHEN step ->> 'do' = 'move' AND step ->> 'thing' LIKE '@%' THEN step ->> 'place'
    WHEN step ->> 'field' IN (destination_field, 'destination_id', 'holder_id') THEN step ->> 'value'
    ELSE step -> 'fields' ->> destination_field END) AS destination
LEFT JOIN engine.rooms_of(coalesce(
    jsonb_path_query_first(conditions, '$[*] ? (@.if == "in" && !exists(@.not) && !(@.place starts with "@")).place')
        #>> '{}',
    subject)) AS origin ON true
UNION ALL
-- A room inside another, such as a cabin, is entered and left.
SELECT way.* FROM room_components JOIN position_components USING (entity_id),
     LATERAL (VALUES (holder_id, entity_id), (entity_id, holder_id)) AS way
WHERE holder_id IS NOT NULL
UNION ALL
-- Death and recall lead to the start room, or to a shrine that content has given to someone.
SELECT NULL, game.start_room()
UNION ALL
SELECT NULL, destination
FROM engine.component_rules AS rules, prefab_components,
     engine.rooms_of(components -> rules.name ->> destination_field) AS destination
WHERE destination_field IS NOT NULL;

CREATE OR REPLACE VIEW world.unreachable_rooms AS
WITH RECURSIVE other_ways AS MATERIALIZED (
    SELECT * FROM engine.other_ways
),
-- One JSON object serves as an index, so that each step of the walk costs the same however large the world is.
onward (by_room) AS MATERIALIZED (
    SELECT jsonb_object_agg(origin, destinations)
    FROM (SELECT origin, jsonb_agg(destination) AS destinations
          FROM (SELECT room_id, destination_id FROM portal_components WHERE is_enabled
                UNION ALL SELECT * FROM other_ways WHERE origin IS NOT NULL) AS ways (origin, destination)
          GROUP BY origin) AS grouped
),
reached (room) AS (
    SELECT destination FROM other_ways WHERE origin IS NULL
    UNION
    SELECT jsonb_array_elements((SELECT by_room FROM onward) -> room::text)::bigint FROM reached
)
SELECT key FROM (SELECT entity_id FROM room_components EXCEPT SELECT room FROM reached) AS rooms
JOIN engine.keys USING (entity_id);

-- Recall works everywhere, so it does not count as a way out. A world of one room needs none.
CREATE OR REPLACE VIEW world.rooms_with_no_way_out AS
SELECT key FROM (
    SELECT entity_id FROM room_components
    EXCEPT SELECT room_id FROM portal_components WHERE is_enabled AND destination_id <> room_id
    EXCEPT SELECT origin FROM engine.other_ways WHERE destination <> origin) AS rooms
JOIN engine.keys USING (entity_id)
WHERE (SELECT count(*) FROM room_components) > 1;

CREATE OR REPLACE VIEW world.things_with_no_noun AS
SELECT key FROM (
    SELECT entity_id FROM position_components
    EXCEPT SELECT entity_id FROM room_components
    EXCEPT SELECT entity_id FROM noun_components WHERE trim(handles) <> '') AS things
JOIN engine.keys USING (entity_id);

-- What one of the operator's files says to no effect, because another outranks it. That a V file amends an earlier one
-- is the usual way of things, and a call made by hand gives way as soon as the file is edited.
CREATE OR REPLACE VIEW world.shadowed_edits AS
WITH said AS (
    SELECT key, component, source, said_at, fields - ARRAY(SELECT jsonb_object_keys(lapsed)) AS fields
    FROM engine.definitions WHERE source >= '3' AND source < '9'
    UNION ALL
    SELECT portal, 'exit', source, said_at, arguments FROM engine.exit_calls WHERE source >= '3' AND source < '9'
)
SELECT low.key, low.component, engine.source_name(low.source) AS file,
       engine.source_name(max(high.source)) AS overruled_by
FROM said AS low JOIN said AS high ON (high.key, high.component) = (low.key, low.component)
WHERE high.source > low.source AND low.source LIKE '3 operator %' AND high.source !~ '^3 operator [01] '
  AND ((low.fields IS NULL) <> (high.fields IS NULL) OR low.fields || high.fields <> high.fields || low.fields)
  AND low.source NOT LIKE '3 operator 0 %'
  AND NOT EXISTS (SELECT FROM engine.files WHERE source = low.source AND (is_missing OR ran_at <> low.said_at))
GROUP BY low.key, low.component, low.source;

CREATE OR REPLACE VIEW world.keys_defined_twice AS
SELECT key, array_agg(engine.source_name(source) ORDER BY source) AS files
FROM engine.declarations JOIN engine.files USING (source)
WHERE is_declared AND source LIKE '3 operator 2 %' AND said_at = ran_at AND NOT is_missing
GROUP BY key HAVING count(*) > 1;

CREATE OR REPLACE VIEW world.keys_left_behind AS
SELECT key, file FROM engine.undeclared;

-- The components that an R file once attached, to a key that is still defined, and that nothing attaches any longer.
CREATE OR REPLACE VIEW world.components_left_behind AS
SELECT key, component, engine.source_name(max(source)) AS file
FROM engine.definitions JOIN engine.keys USING (key) LEFT JOIN engine.files USING (source)
WHERE defined_by IS NOT NULL AND key NOT IN (SELECT key FROM engine.undeclared)
GROUP BY key, component
HAVING CASE WHEN bool_and(coalesce(is_missing OR said_at <> ran_at, source LIKE '3 operator 0 %'))
            THEN engine.authored(key, component) IS NOT NULL END;

CREATE OR REPLACE VIEW world.ignored_wording AS
SELECT key, fault FROM wording_components AS own JOIN engine.keys USING (entity_id), engine.wording_fault(own) AS fault
WHERE fault IS NOT NULL;

CREATE OR REPLACE VIEW world.unknown_steps AS
SELECT DISTINCT key, step ->> engine.kind_of_step(step) AS name
FROM engine.stored_steps() JOIN engine.keys USING (entity_id)
WHERE (engine.kind_of_step(step), step ->> engine.kind_of_step(step)) NOT IN (SELECT kind, name FROM engine.step_kinds);

CREATE OR REPLACE FUNCTION engine.warnings_query(manifest jsonb) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN format(E'SELECT kind::text, key::text, detail::text FROM (%s\n) AS warnings',
                  engine.bare_statement(manifest ->> 'warnings'));
END $$;

-- The rows of the `warnings` query of each module that is on.
CREATE OR REPLACE FUNCTION engine.module_warnings() RETURNS TABLE (kind text, key text, detail text)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    own jsonb;
BEGIN
    FOR own IN SELECT manifest FROM engine.installed_modules WHERE is_on AND manifest ? 'warnings' ORDER BY list_order
    LOOP
        RETURN QUERY EXECUTE engine.warnings_query(own);
    END LOOP;
END $$;

CREATE OR REPLACE VIEW world.warnings (kind, key, detail) AS
SELECT 'unreachable room', key, NULL FROM world.unreachable_rooms
UNION ALL
SELECT 'room with no way out', key, NULL FROM world.rooms_with_no_way_out
UNION ALL
SELECT * FROM engine.module_warnings()
UNION ALL
SELECT 'thing with no noun', key, NULL FROM world.things_with_no_noun
UNION ALL
SELECT 'shadowed edit', key, format('its %s in %s is overruled by %s', component, file, overruled_by)
FROM world.shadowed_edits
UNION ALL
SELECT 'key defined twice', key, 'by ' || array_to_string(files, ' and ') FROM world.keys_defined_twice
UNION ALL
SELECT 'key left behind', key, file || ' no longer defines it; world.remove removes it' FROM world.keys_left_behind
UNION ALL
SELECT 'component left behind', key, format('%s no longer attaches %s; world.detach detaches it', file, component)
FROM world.components_left_behind
UNION ALL
SELECT 'stale field', key, format('it names %s.%s, which no longer exists', component, field) FROM world.stale_fields
UNION ALL
SELECT 'broken gauge', 'gauge/' || name, fault
FROM engine.gauges, engine.gauge_fault(component, field, maximum) AS fault
WHERE is_on AND component IS NOT NULL AND fault IS NOT NULL
UNION ALL
SELECT 'unknown step', key, format('no module declares %s any longer', name) FROM world.unknown_steps
UNION ALL
SELECT 'ignored wording', key, fault FROM world.ignored_wording;

-- A character is made of the prefab `character` and, if the world has any, one calling.

-- Swaps one calling's components for another's. Play fields such as health are not raised, so switching back and
-- forth does not heal. A new pool, such as mana, starts full, so that the calling can be tried at once.
CREATE OR REPLACE FUNCTION game.change_calling(entity bigint, calling text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    worn CONSTANT text[] := coalesce((SELECT prefabs FROM instance_components WHERE entity_id = entity), '{}');
    chosen CONSTANT text[] := array_remove(worn, (game.calling_of(entity)).name) || calling;
    old CONSTANT jsonb := game.flatten(worn);
    new CONSTANT jsonb := game.flatten(chosen);
    part record;
BEGIN
    FOR part IN SELECT table_name, play_fields, (new -> name) - play_fields AS fields,
                       coalesce((old -> name) - play_fields, '{}') AS old_fields
                FROM components WHERE new -> name IS DISTINCT FROM old -> name ORDER BY id
    LOOP
        IF part.fields IS NULL THEN
            EXECUTE format('DELETE FROM %I WHERE entity_id = $1', part.table_name) USING entity;
        ELSIF engine.has_component(entity, part.table_name) THEN
            PERFORM engine.update_component(
                entity, part.table_name, ARRAY(SELECT jsonb_object_keys(part.old_fields || part.fields)), part.fields);
        ELSE
            PERFORM engine.add_component(entity, part.table_name, part.fields || (
                SELECT coalesce(jsonb_object_agg(field, part.fields -> ('max_' || field)), '{}')
                FROM unnest(part.play_fields) AS field WHERE part.fields ? ('max_' || field)));
        END IF;
    END LOOP;
    INSERT INTO instance_components VALUES (entity, chosen) ON CONFLICT (entity_id) DO UPDATE SET prefabs = chosen;
    RETURN calling;
END $$;

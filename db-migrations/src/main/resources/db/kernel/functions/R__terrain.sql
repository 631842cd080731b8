-- The ground of open country, and what it stops. Cells are never stored: they are read off the patches.

-- The patches that touch a rectangle, topmost first.
CREATE OR REPLACE FUNCTION game.patches_in(country bigint, west integer, south integer, east integer, north integer)
RETURNS SETOF patch_components LANGUAGE sql STABLE AS $$
    SELECT * FROM patch_components
    WHERE country_id = country AND x <= east AND y <= north AND x + width > west AND y + height > south
    ORDER BY layer DESC, width::bigint * height, pattern COLLATE "C", x, y, width
$$;

-- The symbol at an offset from a pattern's south-west corner.
CREATE OR REPLACE FUNCTION game.symbol_in(pattern text[], east integer, north integer) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN substr(pattern[cardinality(pattern) - north % cardinality(pattern)], east % length(pattern[1]) + 1, 1);

-- The symbol of each cell in a rectangle that is on the grid.
CREATE OR REPLACE FUNCTION game.terrain_in(country bigint, west integer, south integer, east integer, north integer)
RETURNS TABLE (x integer, y integer, symbol text) LANGUAGE sql STABLE AS $$
    WITH patches AS MATERIALIZED (SELECT * FROM game.patches_in(country, west, south, east, north))
    SELECT cell_x, cell_y, coalesce((
        SELECT game.symbol_in(pattern, cell_x - x, cell_y - y) FROM patches
        WHERE cell_x - x BETWEEN 0 AND patches.width - 1 AND cell_y - y BETWEEN 0 AND patches.height - 1
        LIMIT 1), ground)
    FROM country_components,
         generate_series(greatest(west, 0), least(east, width - 1)) AS cell_x,
         generate_series(greatest(south, 0), least(north, height - 1)) AS cell_y
    WHERE entity_id = country
$$;

-- Nulls off the grid. Ground that no terrain describes has no name, and is crossed by land.
CREATE OR REPLACE FUNCTION game.terrain_at(
    country bigint, at_x integer, at_y integer, OUT symbol text, OUT name text, OUT crossed_by text[]
) LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    SELECT cell.symbol, terrain.name, coalesce(terrain.crossed_by, '{land}') INTO symbol, name, crossed_by
    FROM (SELECT coalesce((SELECT game.symbol_in(pattern, at_x - x, at_y - y)
                           FROM game.patches_in(country, at_x, at_y, at_x, at_y) LIMIT 1), ground) AS symbol
          FROM country_components
          WHERE entity_id = country AND at_x BETWEEN 0 AND width - 1 AND at_y BETWEEN 0 AND height - 1
          OFFSET 0) AS cell
    LEFT JOIN terrain_components AS terrain ON country_id = country AND terrain.symbol = cell.symbol;
END $$;

-- The name of the terrain one step from an actor.
CREATE OR REPLACE FUNCTION game.terrain_towards(actor bigint, direction text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT (game.terrain_at(holder_id, game.cell(x) + dx, game.cell(y) + dy)).name
            FROM position_components, game.directions WHERE entity_id = actor AND name = direction);
END $$;

-- What keeps a mover out of a cell: the 'edge', its 'terrain' or an 'obstacle'. No row if nothing does. One who has no
-- `travel` and is stranded, as when a boat sinks, may wade on through the terrain that they are in.
CREATE OR REPLACE FUNCTION game.hindrance(mover bigint, country bigint, at_x integer, at_y integer)
RETURNS TABLE (cause text, terrain text, obstacle bigint) LANGUAGE plpgsql STABLE ROWS 1 AS $$
DECLARE
    ground CONSTANT record := game.terrain_at(country, at_x, at_y);
    own_modes CONSTANT text[] := (SELECT modes FROM travel_components WHERE entity_id = mover);
BEGIN
    IF ground.symbol IS NULL THEN
        RETURN QUERY VALUES ('edge', NULL, NULL::bigint);
        RETURN;
    ELSIF NOT ground.crossed_by && coalesce(own_modes, '{land}') THEN
        RETURN QUERY
        SELECT 'terrain', ground.name, NULL::bigint
        WHERE own_modes IS NOT NULL OR game.vehicle_of(mover) IS NOT NULL OR NOT EXISTS (
            SELECT FROM position_components, game.terrain_at(country, game.cell(x), game.cell(y)) AS underfoot
            WHERE entity_id = mover AND holder_id = country AND underfoot.symbol = ground.symbol);
        IF FOUND THEN
            RETURN;
        END IF;
    END IF;
    RETURN QUERY
    SELECT 'obstacle', NULL, entity_id FROM game.things_around(country, at_x, at_y, 0) AS there
    WHERE entity_id <> mover AND (SELECT true FROM obstacle_components WHERE entity_id = there.entity_id)
    ORDER BY entity_id LIMIT 1;
END $$;

-- Deferred, so that patches and their terrains can be defined in any order.
CREATE OR REPLACE FUNCTION engine.check_patch() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    patch patch_components;
    problem text;
BEGIN
    SELECT * INTO patch FROM patch_components WHERE entity_id = NEW.entity_id;
    IF NOT FOUND THEN
        RETURN NULL;
    ELSIF NOT game.is_country(patch.country_id) THEN
        problem := format('lies on %L, which is not open country', game.key_of(patch.country_id));
    ELSIF (SELECT count(DISTINCT length(line)) <> 1 OR bool_or(coalesce(line, '') = '')
           FROM unnest(patch.pattern) AS line) THEN
        problem := 'needs one or more rows, all of the same length';
    ELSE
        SELECT format('uses the symbol %L, which no terrain of its country has', used) INTO problem
        FROM string_to_table(array_to_string(patch.pattern, ''), NULL) AS used
        WHERE used <> (SELECT ground FROM country_components WHERE entity_id = patch.country_id)
          AND used NOT IN (SELECT symbol FROM terrain_components WHERE country_id = patch.country_id)
        LIMIT 1;
    END IF;
    IF problem IS NOT NULL THEN
        RAISE check_violation USING MESSAGE =
            format('the patch %L %s', coalesce(game.key_of(patch.entity_id), patch.entity_id::text), problem);
    END IF;
    RETURN NULL;
END $$;

DROP TRIGGER IF EXISTS patch_is_sound ON patch_components;
CREATE CONSTRAINT TRIGGER patch_is_sound AFTER INSERT OR UPDATE ON patch_components
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION engine.check_patch();

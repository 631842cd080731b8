-- What a view must watch if it shows the light in a place, or what is nearby in open country.

CREATE OR REPLACE FUNCTION game.with_all_in(place bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN place || ARRAY(SELECT entity_id FROM game.with_contents(ARRAY(SELECT entity_id FROM game.things_in(place))));
END $$;

-- One row. `sources` is all that could light a dark place by a change of its own or of what it holds.
CREATE OR REPLACE FUNCTION game.light_in(place bigint) RETURNS TABLE (is_lit boolean, sources bigint[])
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN is_dark THEN game.is_lit(place) ELSE true END, CASE WHEN is_dark THEN game.with_all_in(place) END
    FROM (SELECT (SELECT true FROM dark_components WHERE entity_id = place) AS is_dark OFFSET 0) AS darkness
$$;

-- The values of position(area) that a walker in open country can see into.
CREATE OR REPLACE FUNCTION game.areas_in_sight(walker bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN ARRAY(SELECT DISTINCT game.area(holder_id, game.cell(x) + dx, game.cell(y) + dy)
                 FROM position_components AS own JOIN country_components AS country ON country.entity_id = holder_id,
                      -- Sight is less than an area's width, so these fall in each of them.
                      unnest(ARRAY[-country.sight, 0, country.sight]) AS dx,
                      unnest(ARRAY[-country.sight, 0, country.sight]) AS dy
                 WHERE own.entity_id = walker);
END $$;

-- Follows a straight line cell by cell, so that nothing is fast enough to jump a wall. Returns the last free cell and
-- what is in the way, or no row if the line is clear.
CREATE OR REPLACE FUNCTION game.collision(mover position_components, to_x double precision, to_y double precision)
RETURNS TABLE (x integer, y integer, cause text, terrain text, obstacle bigint) LANGUAGE plpgsql STABLE ROWS 1 AS $$
DECLARE
    east CONSTANT integer := game.cell(to_x) - game.cell(mover.x);
    north CONSTANT integer := game.cell(to_y) - game.cell(mover.y);
    steps CONSTANT integer := game.steps(east, north);
    next_x integer := game.cell(mover.x);
    next_y integer := game.cell(mover.y);
BEGIN
    FOR step IN 1..steps LOOP
        x := next_x;
        y := next_y;
        next_x := game.cell(mover.x) + round(east * step / steps::numeric);
        next_y := game.cell(mover.y) + round(north * step / steps::numeric);
        RETURN QUERY SELECT x, y, * FROM game.hindrance(mover.entity_id, mover.holder_id, next_x, next_y);
        EXIT WHEN FOUND;
    END LOOP;
END $$;

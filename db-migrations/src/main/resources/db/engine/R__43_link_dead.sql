-- How long a body stays in the world after its link drops.
CREATE OR REPLACE FUNCTION game.link_dead_ms() RETURNS bigint LANGUAGE sql IMMUTABLE RETURN 30000;

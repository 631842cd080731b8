-- All the experience that a level takes: with a step of 100, that is 0, 100, 300, 600 and so on.
CREATE OR REPLACE FUNCTION game.experience_for(level integer, step integer) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN step::bigint * level * (level - 1) / 2;

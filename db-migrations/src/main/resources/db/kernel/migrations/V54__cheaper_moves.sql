-- engine.follow_moves has taken the place of four triggers.
DROP TRIGGER IF EXISTS player_place_follows_update ON position_components;
DROP FUNCTION IF EXISTS engine.check_updated_positions(), engine.take_off_what_moved(), engine.carry_passengers()
CASCADE;

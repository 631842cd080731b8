-- engine.follow_moves has taken the place of four triggers.
DROP TRIGGER IF EXISTS player_place_follows_update ON position_components;
DROP FUNCTION IF EXISTS engine.check_updated_positions(), engine.take_off_what_moved(), engine.carry_passengers()
CASCADE;

-- Each move leaves dead index entries that later reads must skip. By default a small world would be vacuumed every few
-- seconds, which has most of the tick's statements planned again, and a large one so seldom that moves get slower.
-- Truncating takes a lock that the tick would wait for.
ALTER TABLE position_components SET (
    autovacuum_vacuum_threshold = 10000, autovacuum_vacuum_scale_factor = 0.01, autovacuum_analyze_threshold = 10000,
    vacuum_truncate = off);
ALTER TABLE engine.player_places SET (
    autovacuum_vacuum_threshold = 10000, autovacuum_vacuum_scale_factor = 0.01, autovacuum_analyze_threshold = 10000,
    vacuum_truncate = off);

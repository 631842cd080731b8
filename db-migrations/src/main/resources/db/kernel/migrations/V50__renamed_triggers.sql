-- Function files make these again under new names, with their triggers.
DROP FUNCTION IF EXISTS engine.unsettle_what_moved(), engine.settle_mana() CASCADE;

-- game.decay_all has taken its place.
DROP FUNCTION IF EXISTS game.decay(bigint, bigint);

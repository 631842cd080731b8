-- Destroys these corpses. A character's things go back to the character, even one that has left the game. The
-- contents of any other corpse fall out.
CREATE OR REPLACE FUNCTION game.decay_all(corpses bigint[]) RETURNS SETOF game.event LANGUAGE plpgsql AS $$
DECLARE
    owners bigint[];
BEGIN
    RETURN QUERY SELECT event.* FROM unnest(corpses) AS corpse,
                                     game.event('decayed', NULL, corpse, audience => game.onlookers(corpse)) AS event;
    WITH returned AS (
        UPDATE position_components AS held
        SET holder_id = (SELECT owner_id FROM corpse_components WHERE entity_id = held.holder_id)
        WHERE holder_id = ANY (ARRAY(SELECT entity_id FROM corpse_components
                                     WHERE entity_id = ANY (decay_all.corpses) AND num_nulls(owner_id) = 0))
        RETURNING holder_id)
    SELECT array_agg(DISTINCT holder_id) INTO owners FROM returned;
    RETURN QUERY SELECT event.* FROM unnest(owners) AS owner, game.event('things_returned', owner) AS event;
    RETURN QUERY SELECT event.* FROM unnest(game.vanish_all(corpses)) AS corpse,
                                     game.event('destroyed', NULL, corpse) AS event;
END $$;

-- For when the module is switched off. Nothing would then guard a player's corpse or let it decay, so it decays now.
CREATE OR REPLACE FUNCTION engine.end_fights_and_corpses() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM fighting_components;
    PERFORM game.destroy(ARRAY(
        SELECT object FROM game.decay_all(ARRAY(SELECT entity_id FROM corpse_components WHERE owner_id IS NOT NULL))
        WHERE kind = 'destroyed'));
END $$;

-- What an actor can see, reach and be heard by. Systems share these, so that they all agree.

-- The players in a place, who hear what happens there.
CREATE OR REPLACE FUNCTION game.listeners(place bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT entity_id FROM position_components AS here
                 WHERE holder_id = place
                   AND (SELECT true FROM player_components WHERE entity_id = here.entity_id));
END $$;

-- The players in a place who can see what happens there.
CREATE OR REPLACE FUNCTION game.onlookers(place bigint) RETURNS bigint[] LANGUAGE sql STABLE
RETURN game.listeners(place);

-- Everything that an actor can refer to: itself, what it holds, and what is in the same place.
CREATE OR REPLACE FUNCTION game.scope(actor bigint)
RETURNS TABLE (entity_id bigint, holder_id bigint, outermost_id bigint, is_loose boolean, is_reachable boolean,
               list_order integer)
LANGUAGE sql STABLE AS $$
    SELECT thing.entity_id, thing.holder_id, thing.entity_id, true, true, 1
    FROM position_components AS self
    JOIN position_components AS thing USING (holder_id)
    WHERE self.entity_id = actor
    UNION ALL
    SELECT entity_id, holder_id, actor, false, true, 2 FROM position_components WHERE holder_id = actor
$$;

CREATE OR REPLACE FUNCTION game.place_of(thing bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT holder_id FROM position_components WHERE entity_id = thing);
END $$;

-- An earlier statement of the same tick may have moved things since a command's nouns were resolved.
CREATE OR REPLACE FUNCTION game.can_reach(actor bigint, thing bigint) RETURNS boolean LANGUAGE sql STABLE
RETURN coalesce(game.place_of(thing) IN (actor, game.place_of(actor)), false);

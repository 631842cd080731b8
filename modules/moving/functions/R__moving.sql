-- What comes of an attempt to move: a refusal, a kind that another module answers, or null if the actor just moves.
-- While nothing answers `travel_go`, open country is left and entered like any room.
CREATE OR REPLACE FUNCTION engine.instead_of_moving(
    kind text, actor bigint, object bigint, origin bigint, destination bigint, door bigint
) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF object IS NOT NULL AND destination IS NULL AND game.is_vehicle(object) AND game.is_answered('board') THEN
        RETURN 'board';
    ELSIF EXISTS (SELECT FROM country_components WHERE entity_id = ANY (ARRAY[origin, destination])
                  UNION ALL SELECT FROM passenger_components WHERE entity_id = actor
                  UNION ALL SELECT FROM passenger_components WHERE vehicle_id = actor)
          AND game.is_answered('travel_go') THEN
        RETURN 'travel_' || kind;
    END IF;
    RETURN CASE WHEN game.is_shut(coalesce(door, object)) THEN 'way_shut'
                WHEN destination IS NOT NULL THEN NULL
                WHEN object IS NOT NULL THEN 'cannot_enter'
                WHEN kind <> 'unknown' THEN 'no_exit'
                ELSE 'unknown_verb' END;
END $$;

-- A passenger stands in the room like anyone else, and is kept wherever its vehicle is.

CREATE OR REPLACE FUNCTION game.is_vehicle(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM driver_components WHERE entity_id = thing);
END $$;

CREATE OR REPLACE FUNCTION game.vehicle_of(actor bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT vehicle_id FROM passenger_components WHERE entity_id = actor);
END $$;

-- In the order in which they boarded. The first one steers.
CREATE OR REPLACE FUNCTION game.aboard(vehicle bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT entity_id FROM passenger_components WHERE vehicle_id = vehicle ORDER BY since_tick, entity_id);
END $$;

-- Whoever moves a vehicle moves its passengers. They are left behind if it is picked up or taken out of the world,
-- and one who is moved without it is no longer aboard.
CREATE OR REPLACE FUNCTION engine.carry_passengers(moved bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM passenger_components AS passenger USING position_components AS own, position_components AS vehicle
    WHERE passenger.entity_id = ANY (moved) AND own.entity_id = passenger.entity_id AND vehicle.entity_id = vehicle_id
      AND (own.holder_id, own.x, own.y) IS DISTINCT FROM (vehicle.holder_id, vehicle.x, vehicle.y);
    DELETE FROM passenger_components
    WHERE vehicle_id = ANY (moved)
      AND NOT EXISTS (SELECT FROM room_components WHERE entity_id = game.place_of(vehicle_id));
    UPDATE position_components AS own SET holder_id = vehicle.holder_id, x = vehicle.x, y = vehicle.y
    FROM passenger_components AS passenger, position_components AS vehicle
    WHERE vehicle_id = ANY (moved) AND own.entity_id = passenger.entity_id AND vehicle.entity_id = vehicle_id
      AND (own.holder_id, own.x, own.y) IS DISTINCT FROM (vehicle.holder_id, vehicle.x, vehicle.y);
END $$;

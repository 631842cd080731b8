-- Weapons and armour.

CREATE OR REPLACE FUNCTION game.wielded_by(wielder bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT weapon_id FROM wielder_components WHERE entity_id = wielder);
END $$;

CREATE OR REPLACE FUNCTION game.is_armed(fighter bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM weapon_components WHERE entity_id IN (fighter, game.wielded_by(fighter)));
END $$;

-- Makes a thing's holder wear it, or else wield it, in place of whatever it had there.
CREATE OR REPLACE FUNCTION game.equip(thing bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    holder CONSTANT bigint := game.place_of(thing);
BEGIN
    UPDATE wearable_components SET is_worn = (entity_id = thing)
    WHERE entity_id IN (SELECT entity_id FROM position_components WHERE holder_id = holder)
      AND slot = (SELECT slot FROM wearable_components WHERE entity_id = thing);
    IF NOT FOUND AND holder IS NOT NULL THEN
        INSERT INTO wielder_components (entity_id, weapon_id)
        SELECT holder, thing FROM weapon_components WHERE entity_id = thing
        ON CONFLICT (entity_id) DO UPDATE SET weapon_id = thing;
    END IF;
END $$;

-- However a thing is moved, it stops resting, and stops being wielded by whoever no longer holds it.
CREATE OR REPLACE FUNCTION engine.unsettle_what_moved() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    WITH roused AS (
        DELETE FROM resting_components USING moved WHERE resting_components.entity_id = moved.entity_id)
    UPDATE wielder_components AS wielder SET weapon_id = NULL
    FROM moved WHERE weapon_id = moved.entity_id AND holder_id IS DISTINCT FROM wielder.entity_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER moving_unsettles AFTER UPDATE ON position_components
REFERENCING NEW TABLE AS moved FOR EACH STATEMENT EXECUTE FUNCTION engine.unsettle_what_moved();

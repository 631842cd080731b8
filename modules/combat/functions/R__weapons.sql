-- Weapons and armour.

CREATE OR REPLACE FUNCTION game.wielded_by(wielder bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT weapon_id FROM wielder_components WHERE entity_id = wielder);
END $$;

CREATE OR REPLACE FUNCTION game.is_armed(fighter bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM weapon_components WHERE entity_id IN (fighter, game.wielded_by(fighter)));
END $$;

-- Makes the holder of each of these wear it, or else wield it, in place of whatever it had there. The last one wins.
CREATE OR REPLACE FUNCTION game.equip_all(things bigint[]) RETURNS void LANGUAGE plpgsql AS $$
<<equipping>>
DECLARE
    worn bigint[];
    replaced bigint[];
BEGIN
    SELECT array_agg(DISTINCT thing), array_agg(entity_id) FILTER (WHERE entity_id <> thing) INTO worn, replaced
    FROM (SELECT DISTINCT ON (holder, slot) *
          FROM (SELECT thing, number, (SELECT holder_id FROM position_components WHERE entity_id = thing) AS holder,
                       (SELECT slot FROM wearable_components WHERE entity_id = thing)
                FROM unnest(things) WITH ORDINALITY AS listed (thing, number)) AS given
          ORDER BY holder, slot, number DESC) AS last,
         LATERAL (SELECT entity_id FROM position_components AS held
                  WHERE holder_id = holder
                    AND (SELECT slot FROM wearable_components WHERE entity_id = held.entity_id) = last.slot
                  OFFSET 0) AS in_the_slot;
    UPDATE wearable_components SET is_worn = false WHERE entity_id = ANY (equipping.replaced);
    UPDATE wearable_components SET is_worn = true WHERE entity_id = ANY (equipping.worn);
    INSERT INTO wielder_components (entity_id, weapon_id)
    SELECT DISTINCT ON (holder) holder, thing
    FROM unnest(things) WITH ORDINALITY AS listed (thing, number), game.place_of(thing) AS holder
    WHERE holder IS NOT NULL AND (SELECT true FROM weapon_components WHERE entity_id = thing)
      AND (SELECT true FROM wearable_components WHERE entity_id = thing) IS NULL
    ORDER BY holder, number DESC
    ON CONFLICT (entity_id) DO UPDATE SET weapon_id = excluded.weapon_id;
END $$;

-- Makes a thing's holder wear it, or else wield it, in place of whatever it had there.
CREATE OR REPLACE FUNCTION game.equip(thing bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.equip_all(ARRAY[thing]);
END $$;

-- Whatever is moved stops resting, has game.may_attack checked again before its next blow, and is no longer wielded
-- unless its wielder still holds it.
CREATE OR REPLACE FUNCTION engine.reset_combat_state() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    ids CONSTANT bigint[] := ARRAY(SELECT entity_id FROM moved);
    any_rests boolean;
    any_fights boolean;
    any_is_wielded boolean;
BEGIN
    -- Asking is much cheaper than an update that finds no rows.
    SELECT EXISTS (SELECT FROM resting_components WHERE entity_id = ANY (ids)),
           EXISTS (SELECT FROM fighting_components WHERE entity_id = ANY (ids)),
           EXISTS (SELECT FROM wielder_components WHERE weapon_id = ANY (ids))
    INTO any_rests, any_fights, any_is_wielded;
    IF any_rests THEN
        DELETE FROM resting_components WHERE entity_id = ANY (ids);
    END IF;
    IF any_fights THEN
        UPDATE fighting_components SET has_moved = true WHERE entity_id = ANY (ids);
    END IF;
    IF any_is_wielded THEN
        UPDATE wielder_components SET weapon_id = NULL
        WHERE weapon_id = ANY (ids)
          AND entity_id IS DISTINCT FROM (SELECT holder_id FROM position_components WHERE entity_id = weapon_id);
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER moving_resets_combat_state AFTER UPDATE ON position_components
REFERENCING NEW TABLE AS moved FOR EACH STATEMENT EXECUTE FUNCTION engine.reset_combat_state();

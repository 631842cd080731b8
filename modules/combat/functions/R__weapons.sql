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
BEGIN
    PERFORM FROM resting_components WHERE entity_id = ANY (ids)
    UNION ALL SELECT FROM fighting_components WHERE entity_id = ANY (ids)
    UNION ALL SELECT FROM wielder_components WHERE weapon_id = ANY (ids);
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    DELETE FROM resting_components WHERE entity_id = ANY (ids);
    UPDATE fighting_components SET has_moved = true WHERE entity_id = ANY (ids);
    UPDATE wielder_components AS wielder SET weapon_id = NULL
    WHERE weapon_id = ANY (ids)
      AND (SELECT holder_id FROM position_components WHERE entity_id = weapon_id) IS DISTINCT FROM wielder.entity_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER moving_resets_combat_state AFTER UPDATE ON position_components
REFERENCING NEW TABLE AS moved FOR EACH STATEMENT EXECUTE FUNCTION engine.reset_combat_state();

-- The functions below run for every blow of a round. They are plain SQL, so that the planner inlines them.

-- What a fighter strikes with: what it wields, or its own weapon, or fists; with its level and timed effects.
CREATE OR REPLACE FUNCTION game.offence(fighter bigint)
RETURNS TABLE (weapon text, damage double precision, hit_chance double precision, crit_chance double precision,
               crit_multiplier double precision, range integer)
LANGUAGE sql STABLE AS $$
    SELECT coalesce(weapon,
                    (SELECT regexp_replace(name, '^(an?|the|some) ', '') FROM name_components
                     WHERE entity_id = arm AND arm <> fighter),
                    (SELECT fists FROM game.combat_rules)),
           coalesce(damage, (SELECT fist_damage FROM game.combat_rules))
               * (1 + (SELECT damage_per_level FROM game.combat_rules) * (coalesce(level, 1) - 1))
               + CASE WHEN is_affected THEN game.modifier(fighter, 'damage')::double precision ELSE 0 END,
           (SELECT hit_chance FROM game.combat_rules) + coalesce(accuracy, 0)
               + CASE WHEN is_affected THEN game.modifier(fighter, 'hit_chance')::double precision ELSE 0 END,
           coalesce(crit_chance, 0), coalesce(crit_multiplier, 1), coalesce(range, 0)
    FROM (SELECT coalesce((SELECT weapon_id FROM wielder_components WHERE entity_id = fighter), fighter) AS arm,
                 (SELECT level FROM level_components WHERE entity_id = fighter),
                 (SELECT true FROM game.active_effects WHERE bearer_id = fighter LIMIT 1) AS is_affected
          OFFSET 0) AS facts
    LEFT JOIN weapon_components ON entity_id = arm
$$;

-- A fighter's own armour, what it wears, and its timed effects.
CREATE OR REPLACE FUNCTION game.defence(fighter bigint) RETURNS TABLE (armour double precision)
LANGUAGE sql STABLE AS $$
    SELECT coalesce((SELECT armour FROM armour_components WHERE entity_id = fighter), 0)
           + coalesce((SELECT sum((SELECT armour FROM wearable_components JOIN armour_components USING (entity_id)
                                   WHERE entity_id = held.entity_id AND is_worn))
                       FROM position_components AS held WHERE holder_id = fighter), 0)
           + coalesce((SELECT game.modifier(fighter, 'armour')::double precision
                       FROM game.active_effects WHERE bearer_id = fighter LIMIT 1), 0)
$$;

-- Rolls one blow: a `miss`, a `hit` or a `critical`. It changes nothing.
CREATE OR REPLACE FUNCTION game.blow(attacker bigint, victim bigint, seed bigint, tick bigint)
RETURNS TABLE (weapon text, outcome text, amount bigint) LANGUAGE sql STABLE AS $$
    SELECT weapon, CASE WHEN aim >= hit_chance THEN 'miss' WHEN is_critical THEN 'critical' ELSE 'hit' END,
           CASE WHEN aim < hit_chance THEN greatest((SELECT least_damage FROM game.combat_rules), round(
               damage * (1 + (SELECT damage_spread FROM game.combat_rules) * (2 * force - 1))
                   * CASE WHEN is_critical THEN crit_multiplier ELSE 1 END - armour))::bigint END
    FROM (SELECT *, game.dice(seed, tick, attacker, 'aim') AS aim FROM game.offence(attacker) OFFSET 0) AS rolled,
         LATERAL (SELECT aim < least(hit_chance, 1) * crit_chance AS is_critical,
                         game.dice(seed, tick, attacker, 'force') AS force) AS judged,
         game.defence(victim)
$$;

-- About how many rounds one needs to kill the other.
CREATE OR REPLACE FUNCTION game.rounds_to_kill(attacker bigint, victim bigint) RETURNS double precision
LANGUAGE sql STABLE AS $$
    SELECT (health::double precision + shield) / greatest(0.001, least(greatest(hit_chance, 0), 1) * (
               (1 - crit_chance) * greatest(least_damage, damage - armour)
               + crit_chance * greatest(least_damage, damage * crit_multiplier - armour)))
    FROM health_components, (SELECT least_damage FROM game.combat_rules) AS rules,
         game.offence(attacker), game.defence(victim)
    WHERE entity_id = victim
$$;

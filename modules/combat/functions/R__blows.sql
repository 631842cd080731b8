-- The numbers of a blow. These functions are plain SQL, so that the planner inlines them.
--
-- A round has thousands of blows, so they take arrays, and read each table in one pass with `= ANY`. Each FULL JOIN
-- here gives the same rows as a LEFT JOIN, which the tick would run as one lookup for each row.

-- What each of these fights with: what it wields, or its own weapon, or fists. `number` is its index in the array.
CREATE OR REPLACE FUNCTION game.arms(fighters bigint[])
RETURNS TABLE (number bigint, fighter bigint, weapon text, damage integer, accuracy double precision,
               crit_chance double precision, crit_multiplier double precision, range integer)
LANGUAGE sql STABLE AS $$
    SELECT number, fighter, coalesce(weapon, (SELECT fists FROM game.combat_rules)),
           coalesce(damage, (SELECT fist_damage FROM game.combat_rules)),
           coalesce(accuracy, 0), coalesce(crit_chance, 0), coalesce(crit_multiplier, 1), coalesce(range, 0)
    FROM unnest(fighters) WITH ORDINALITY AS listed (fighter, number)
    FULL JOIN (
        SELECT wielder.entity_id AS fighter,
               coalesce(weapon, (SELECT regexp_replace(
                                     CASE WHEN (SELECT true FROM engine.perception_subjects
                                                WHERE entity_id = weapon_id LIMIT 1)
                                          THEN game.name_for(wielder.entity_id, weapon_id) ELSE name END,
                                     '^(an?|the|some) ', '')
                                 FROM name_components
                                 WHERE entity_id = weapon_id AND weapon_id <> wielder.entity_id)) AS weapon,
               damage, accuracy, crit_chance, crit_multiplier, range
        FROM wielder_components AS wielder LEFT JOIN weapon_components AS held ON held.entity_id = weapon_id
        WHERE wielder.entity_id = ANY (fighters) AND num_nulls(weapon_id) = 0
        UNION ALL
        SELECT entity_id, weapon, damage, accuracy, crit_chance, crit_multiplier, range
        FROM weapon_components
        WHERE entity_id = ANY (fighters)
          AND entity_id NOT IN (SELECT entity_id FROM wielder_components
                                WHERE entity_id = ANY (fighters) AND num_nulls(weapon_id) = 0)
    ) AS armed USING (fighter)
$$;

-- The same, with each one's level and timed effects.
CREATE OR REPLACE FUNCTION game.offences(fighters bigint[])
RETURNS TABLE (number bigint, fighter bigint, weapon text, damage double precision, hit_chance double precision,
               crit_chance double precision, crit_multiplier double precision, range integer)
LANGUAGE sql STABLE AS $$
    SELECT number, fighter, weapon,
           damage * (1 + (SELECT damage_per_level FROM game.combat_rules) * (coalesce(level, 1) - 1))
               + coalesce(more_damage, 0),
           (SELECT hit_chance FROM game.combat_rules) + accuracy + coalesce(more_hit_chance, 0),
           crit_chance, crit_multiplier, range
    FROM game.arms(fighters)
    FULL JOIN (SELECT entity_id, level FROM level_components WHERE entity_id = ANY (fighters)) AS levels
        ON entity_id = fighter
    FULL JOIN (SELECT bearer_id, game.modifier(bearer_id, 'damage')::double precision AS more_damage,
                      game.modifier(bearer_id, 'hit_chance')::double precision AS more_hit_chance
               FROM game.modified WHERE bearer_id = ANY (fighters) GROUP BY bearer_id) AS effects
        ON bearer_id = fighter
$$;

-- Their own armour, what they wear, and their timed effects. One who has none of these may have no row.
CREATE OR REPLACE FUNCTION game.defences(fighters bigint[]) RETURNS TABLE (fighter bigint, armour double precision)
LANGUAGE sql STABLE AS $$
    SELECT entity_id, sum(armour)
    FROM (SELECT entity_id, armour::double precision FROM armour_components WHERE entity_id = ANY (fighters)
          UNION ALL
          SELECT holder_id, (SELECT armour FROM wearable_components JOIN armour_components USING (entity_id)
                             WHERE entity_id = held.entity_id AND is_worn)
          FROM position_components AS held WHERE holder_id = ANY (fighters)
          UNION ALL
          SELECT bearer_id, game.modifier(bearer_id, 'armour')::double precision
          FROM game.modified WHERE bearer_id = ANY (fighters) GROUP BY bearer_id) AS parts
    GROUP BY entity_id
$$;

-- Rolls each attacker's blow at the victim with the same index: a `miss`, a `hit` or a `critical`. It changes nothing.
CREATE OR REPLACE FUNCTION game.blows(attackers bigint[], victims bigint[], seed bigint, tick bigint)
RETURNS TABLE (attacker bigint, weapon text, outcome text, amount bigint) LANGUAGE sql STABLE AS $$
    SELECT rolled.fighter, weapon,
           CASE WHEN aim >= hit_chance THEN 'miss' WHEN is_critical THEN 'critical' ELSE 'hit' END,
           CASE WHEN aim < hit_chance THEN greatest((SELECT least_damage FROM game.combat_rules), round(
               damage * (1 + (SELECT damage_spread FROM game.combat_rules) * (2 * force - 1))
                   * CASE WHEN is_critical THEN crit_multiplier ELSE 1 END - coalesce(armour, 0)))::bigint END
    FROM (SELECT *, victims[number] AS victim, game.dice(seed, tick, fighter, 'aim') AS aim
          FROM game.offences(attackers) OFFSET 0) AS rolled
    FULL JOIN game.defences(victims) AS defended ON defended.fighter = victim,
    LATERAL (SELECT aim < least(hit_chance, 1) * crit_chance AS is_critical,
                    game.dice(seed, tick, rolled.fighter, 'force') AS force) AS judged
    -- Otherwise a caller's condition could turn the joins into lookups, each of which would search the whole array.
    OFFSET 0
$$;

-- The forms for one fighter.

CREATE OR REPLACE FUNCTION game.offence(fighter bigint)
RETURNS TABLE (weapon text, damage double precision, hit_chance double precision, crit_chance double precision,
               crit_multiplier double precision, range integer)
LANGUAGE sql STABLE AS $$
    SELECT weapon, damage, hit_chance, crit_chance, crit_multiplier, range
    FROM game.offences(ARRAY[offence.fighter]) OFFSET 0
$$;

CREATE OR REPLACE FUNCTION game.defence(fighter bigint) RETURNS TABLE (armour double precision)
LANGUAGE sql STABLE AS $$
    SELECT coalesce((SELECT armour FROM game.defences(ARRAY[defence.fighter])), 0)
$$;

CREATE OR REPLACE FUNCTION game.blow(attacker bigint, victim bigint, seed bigint, tick bigint)
RETURNS TABLE (weapon text, outcome text, amount bigint) LANGUAGE sql STABLE AS $$
    SELECT weapon, outcome, amount FROM game.blows(ARRAY[blow.attacker], ARRAY[victim], seed, tick)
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

-- Gaining and losing companions. One is reserved for its owner, so resets and litter leave it and its things alone, and
-- combat holds it to its owner's rules.

CREATE OR REPLACE FUNCTION game.reserve_companion() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM game.reserved_things WHERE entity_id = OLD.entity_id;
    PERFORM game.reserve(NEW.entity_id, NEW.owner_id) WHERE TG_OP <> 'DELETE';
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER companion_is_reserved AFTER INSERT OR DELETE OR UPDATE OF owner_id ON serving_components
FOR EACH ROW EXECUTE FUNCTION game.reserve_companion();

CREATE OR REPLACE FUNCTION game.companion_owner(creature bigint, unused bigint) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT owner_id FROM serving_components WHERE entity_id = creature);
END $$;

CREATE OR REPLACE FUNCTION game.is_owner_muted(owner bigint) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM mutes_in_force WHERE account_id = (SELECT id FROM accounts WHERE character_id = owner));

-- Those whose owners have been muted, whether or not that has ended.
CREATE OR REPLACE VIEW game.companions_of_the_muted AS
SELECT entity_id, owner_id, is_owner_muted FROM serving_components WHERE is_owner_muted
UNION
SELECT entity_id, owner_id, is_owner_muted FROM serving_components
WHERE owner_id = ANY (ARRAY(SELECT (SELECT character_id FROM accounts WHERE id = account_id) FROM mutes));

CREATE OR REPLACE FUNCTION game.most_companions(owner bigint) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((SELECT most FROM companion_limit_components WHERE entity_id = owner),
                    (SELECT most FROM companion_limit_components JOIN engine.keys USING (entity_id)
                     WHERE key = 'rules/companions'), 3);
END $$;

-- How many more they may have. Only a character has any.
CREATE OR REPLACE FUNCTION game.room_for_companions(owner bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN CASE WHEN game.keeper_of(owner) IS DISTINCT FROM owner THEN 0
                ELSE game.most_companions(owner) - (SELECT count(*) FROM serving_components WHERE owner_id = owner) END;
END $$;

-- The refusal that game.enlist would meet, or null.
CREATE OR REPLACE FUNCTION game.why_not_enlist(creature bigint, owner bigint) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN CASE
        WHEN EXISTS (SELECT FROM serving_components WHERE entity_id = creature) THEN 'already_serving'
        WHEN game.keeper_of(creature) = creature OR game.keeper_of(creature) <> owner OR game.place_of(creature) IS NULL
             OR game.holds_a_character(creature) OR EXISTS (SELECT FROM player_components WHERE entity_id = creature)
             OR NOT (EXISTS (SELECT FROM companion_components WHERE entity_id = creature)
                     OR game.is_creature(creature)
                        AND NOT EXISTS (SELECT FROM safe_components WHERE entity_id = creature))
            THEN 'cannot_be_companion'
        WHEN game.room_for_companions(owner) < 1 THEN 'too_many_companions' END;
END $$;

-- Makes creatures the companions of the owners of the same number. Each gives up what it did by itself, and its place
-- in its spawner's population.
CREATE OR REPLACE FUNCTION game.enlist(creatures bigint[], owners bigint[], now_ms bigint) RETURNS void
LANGUAGE plpgsql STRICT AS $$
BEGIN
    INSERT INTO companion_components (entity_id) SELECT unnest(creatures) ON CONFLICT DO NOTHING;
    INSERT INTO serving_components (entity_id, owner_id, due_ms, first_name, own_things, own_coins)
    SELECT creature, owner,
           (SELECT now_ms + wage_every_ms FROM companion_components WHERE entity_id = creature AND wage > 0),
           (SELECT name FROM name_components WHERE entity_id = creature),
           ARRAY(SELECT entity_id FROM game.with_contents(ARRAY[creature]) WHERE entity_id <> creature),
           coalesce(game.coins_of(creature), 0)
    FROM unnest(creatures, owners) AS enlisted (creature, owner);
    INSERT INTO follower_components (entity_id, leader_id) SELECT * FROM unnest(creatures, owners)
    ON CONFLICT (entity_id) DO UPDATE SET leader_id = excluded.leader_id, is_grouped = false;
    DELETE FROM spawned_components WHERE entity_id = ANY (creatures);
    DELETE FROM mind_components WHERE entity_id = ANY (creatures);
    DELETE FROM guard_components WHERE entity_id = ANY (creatures);
    DELETE FROM ally_components WHERE entity_id = ANY (creatures);
    DELETE FROM takeable_components WHERE entity_id = ANY (creatures);
    DELETE FROM notable_components WHERE entity_id = ANY (creatures);
    DELETE FROM scenery_components WHERE entity_id = ANY (creatures);
    DELETE FROM fighting_components WHERE entity_id = ANY (creatures) OR foe_id = ANY (creatures);
    PERFORM game.put_beside(creature, owner) FROM unnest(creatures, owners) AS enlisted (creature, owner)
    WHERE game.place_of(creature) IS DISTINCT FROM game.place_of(owner);
END $$;

-- Whatever those of these that are companions did not come with goes to their owners, however much it is.
CREATE OR REPLACE FUNCTION game.hand_over_belongings(things bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM serving_components WHERE entity_id = ANY (things)) THEN
        RETURN;
    END IF;
    UPDATE position_components AS held SET holder_id = owner_id FROM serving_components AS serving
    WHERE serving.entity_id = ANY (things) AND held.holder_id = ANY (serving.entity_id || own_things)
      AND held.entity_id <> ALL (own_things || things || owner_id)
      AND game.is_within(held.holder_id, serving.entity_id);
    PERFORM game.pay(entity_id, owner_id, game.coins_of(entity_id) - own_coins) FROM serving_components
    WHERE entity_id = ANY (things);
END $$;

-- Takes companions out of the world with what they came with, and returns all of that, for the event `destroyed`.
CREATE OR REPLACE FUNCTION game.discharge(companions bigint[]) RETURNS bigint[] LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.hand_over_belongings(companions);
    DELETE FROM serving_components WHERE entity_id = ANY (companions);
    RETURN game.vanish_all(ARRAY(SELECT entity_id FROM game.with_contents(companions)));
END $$;

CREATE OR REPLACE FUNCTION game.destroy_companions_of(owners bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.destroy(game.discharge(ARRAY(SELECT entity_id FROM serving_components WHERE owner_id = ANY (owners))));
END $$;

-- Those whose owners have left the world leave it too, and those that are nowhere while their owners are playing come
-- back. No wage runs meanwhile. Returns those that have come back beside their owners.
CREATE OR REPLACE FUNCTION game.keep_with_owners(companions bigint[], now_ms bigint) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    returned bigint[];
BEGIN
    WITH leaving AS (
        UPDATE serving_components AS serving
        SET away_since_ms = now_ms,
            place_id = (SELECT entity_id FROM room_components WHERE entity_id = game.place_of(serving.entity_id)
                          AND NOT EXISTS (SELECT FROM follower_components WHERE entity_id = serving.entity_id))
        WHERE entity_id = ANY (companions) AND away_since_ms IS NULL AND game.place_of(owner_id) IS NULL
        RETURNING entity_id)
    UPDATE position_components AS own SET holder_id = NULL FROM leaving WHERE own.entity_id = leaving.entity_id;
    WITH placed AS (
        UPDATE position_components AS own
        SET holder_id = coalesce(place_id, owner.holder_id), x = CASE WHEN place_id IS NULL THEN owner.x ELSE own.x END,
            y = CASE WHEN place_id IS NULL THEN owner.y ELSE own.y END
        FROM serving_components AS serving JOIN position_components AS owner ON owner.entity_id = owner_id
        WHERE serving.entity_id = ANY (companions) AND own.entity_id = serving.entity_id
          AND own.holder_id IS NULL AND owner.holder_id IS NOT NULL
        RETURNING own.entity_id)
    SELECT array_agg(entity_id) INTO returned FROM placed;
    UPDATE serving_components
    SET due_ms = due_ms + coalesce(now_ms - away_since_ms, 0), away_since_ms = NULL, place_id = NULL
    WHERE entity_id = ANY (companions) AND away_since_ms IS NOT NULL AND game.place_of(owner_id) IS NOT NULL;
    RETURN QUERY
    SELECT event.* FROM serving_components,
         game.event('companion_came', owner_id, entity_id, audience => game.onlookers(owner_id)) AS event
    WHERE entity_id = ANY (returned) AND game.place_of(entity_id) = game.place_of(owner_id) ORDER BY entity_id;
END $$;

-- For when the module is switched off. They wait outside the world until it is on again.
CREATE OR REPLACE FUNCTION game.send_companions_away() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.hand_over_belongings(ARRAY(SELECT entity_id FROM serving_components));
    UPDATE position_components SET holder_id = NULL WHERE entity_id IN (SELECT entity_id FROM serving_components);
    -- Owners may log in meanwhile, so all are left for the system `strays` to sort out.
    UPDATE serving_components SET due_ms = due_ms + now_ms - away_since_ms, away_since_ms = NULL FROM engine.clock
    WHERE away_since_ms IS NOT NULL;
END $$;

-- Whether a viewer perceives a thing, and these words are "all" or each begins one of its own.
CREATE OR REPLACE FUNCTION game.answers_to(viewer bigint, thing bigint, words text) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    known CONSTANT text := game.words_for(viewer, thing);
BEGIN
    RETURN coalesce((SELECT bool_and(strpos(known, CASE words WHEN 'all' THEN '' ELSE ' ' || word END) > 0)
                     FROM string_to_table(game.fold(words), ' ') AS word
                     WHERE word NOT IN ('', 'a', 'an', 'the', 'my', 'your')), false);
END $$;

-- Everything that a companion can be told to do, other than to go somewhere. It has no way to speak.
CREATE OR REPLACE VIEW game.companion_orders (word, verb, takes_held_thing) AS VALUES
    ('follow', 'follow', false), ('come', 'follow', false), ('heel', 'follow', false),
    ('stay', 'stay', false), ('wait', 'stay', false), ('stop', 'stay', false),
    ('kill', 'kill', false), ('attack', 'kill', false), ('hit', 'kill', false),
    ('take', 'take', false), ('get', 'take', false), ('fetch', 'take', false),
    ('assist', 'assist', false), ('flee', 'flee', false),
    ('rest', 'rest', false), ('sit', 'rest', false), ('stand', 'stand', false),
    ('drop', 'drop', true), ('give', 'give', true), ('eat', 'eat', true),
    ('wear', 'wear', true), ('remove', 'remove', true), ('wield', 'wield', true);

-- Deleting a row runs one query for each foreign key that refers to its table, and 127 referred to entities. Now only
-- those that most things need do so. The rest refer to one of six tables, each of which lists the entities that have
-- ever needed it and refers to entities in turn. So a deletion pays only for the groups that its entity is in.
-- Rooms are in no group, as they must be gone by the time that engine.rescue_characters looks for one.
CREATE TABLE engine.gear_entities (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
CREATE TABLE engine.container_entities (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
CREATE TABLE engine.usable_entities (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
CREATE TABLE engine.detailed_entities (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
CREATE TABLE engine.creature_entities (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
-- This one is within the last, which spares every other deletion a query.
CREATE TABLE engine.other_entities (entity_id bigint PRIMARY KEY);

-- Its arguments are the group and the referring column. An entity that does not exist is left to the foreign key.
-- It is here, and not in an R__ file, because later versioned files may write to these tables.
CREATE FUNCTION engine.add_to_group() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    entity bigint;
BEGIN
    IF TG_ARGV[1] = 'entity_id' THEN
        entity := NEW.entity_id;
    ELSE
        entity := to_jsonb(NEW) ->> TG_ARGV[1];
    END IF;
    CASE TG_ARGV[0]
    WHEN 'gear' THEN
        INSERT INTO engine.gear_entities SELECT id FROM entities WHERE id = entity ON CONFLICT DO NOTHING;
    WHEN 'container' THEN
        INSERT INTO engine.container_entities SELECT id FROM entities WHERE id = entity ON CONFLICT DO NOTHING;
    WHEN 'usable' THEN
        INSERT INTO engine.usable_entities SELECT id FROM entities WHERE id = entity ON CONFLICT DO NOTHING;
    WHEN 'detailed' THEN
        INSERT INTO engine.detailed_entities SELECT id FROM entities WHERE id = entity ON CONFLICT DO NOTHING;
    WHEN 'creature' THEN
        INSERT INTO engine.creature_entities SELECT id FROM entities WHERE id = entity ON CONFLICT DO NOTHING;
    WHEN 'other' THEN
        INSERT INTO engine.creature_entities SELECT id FROM entities WHERE id = entity ON CONFLICT DO NOTHING;
        INSERT INTO engine.other_entities SELECT id FROM entities WHERE id = entity ON CONFLICT DO NOTHING;
    END CASE;
    RETURN NEW;
END $$;

DO $$
DECLARE
    moved record;
BEGIN
    FOR moved IN
        SELECT group_name, conrelid::regclass AS referring, attname, conname, pg_get_constraintdef(oid) AS definition
        -- A table, and after a colon its column if that is not entity_id.
        FROM (VALUES
            ('gear', '{
                wearable_components, armour_components, weapon_components, wielder_components:weapon_id}'),
            ('container', '{
                container_components, openable_components, lockable_components, contents_components,
                corpse_components}'),
            ('usable', '{
                eatable_components, drinkable_components, light_components, switchable_components,
                readable_components, potency_components, pile_components}'),
            ('detailed', '{
                notable_components, containable_components, valuable_components, purchase_components,
                spawned_components}'),
            ('creature', '{
                accounts:character_id,
                health_components, type_components, wielder_components, carrier_components, level_components,
                mana_components, skilled_components, purse_components, mind_components, wanderer_components,
                patrol_components, aggressive_components, wary_components, coward_components, guard_components,
                ally_components, scavenger_components, fighting_components, fighting_components:foe_id}'),
            ('other', '{
                portal_components, player_components, online_components, offline_components,
                offline_components:place_id, scenery_components, presence_components, brief_components,
                portal_components:door_id, dark_components, aliases:character_id, trigger_components,
                value_changer_components, verb_components, engine.delayed_effects:trigger_id,
                engine.delayed_effects:actor, engine.delayed_effects:object, engine.delayed_effects:target,
                engine.delayed_effects:place, zone_components, engine.disturbances, prefab_components,
                spawner_components, safe_components, arena_components, corpse_components:owner_id,
                shrine_components, pilgrim_components, pilgrim_components:shrine_id, resting_components,
                follower_components, follower_components:leader_id, combat_rules_components, skill_components,
                effect_components, calling_components, game.active_effects:bearer_id, game.active_effects:source_id,
                game.cooldowns:user_id, country_components, terrain_components, terrain_components:country_id,
                patch_components, patch_components:country_id, travel_components, obstacle_components,
                velocity_components, acceleration_components, driver_components, passenger_components,
                shop_components, ware_components, trading_components, trading_components:partner_id,
                offered_components, quest_components, journal_components, answer_components, possessed_components,
                possessed_components:owner_id, channel_components, social_components, board_components,
                character_settings:character_id, help_components, wording_components, game.seen_rooms:viewer_id,
                system_components, message_components, event_components, marks:bearer_id,
                game.hints_given:viewer_id, game.hints_given:trigger_id, unhinted_components,
                history_rules_components}')
        ) AS groups (group_name, members)
        CROSS JOIN unnest(members::text[]) AS member
        JOIN pg_attribute ON attrelid = to_regclass(split_part(member, ':', 1))
                         AND attname = coalesce(nullif(split_part(member, ':', 2), ''), 'entity_id')
        JOIN pg_constraint ON conrelid = attrelid AND conkey = ARRAY[attnum] AND confrelid = 'entities'::regclass
    LOOP
        EXECUTE format('INSERT INTO engine.%1$s_entities SELECT %2$I FROM %3$s WHERE %2$I IS NOT NULL '
                       'ON CONFLICT DO NOTHING', moved.group_name, moved.attname, moved.referring);
        EXECUTE format('ALTER TABLE %1$s DROP CONSTRAINT %2$I, ADD CONSTRAINT %2$I %3$s',
                       moved.referring, moved.conname,
                       regexp_replace(moved.definition, 'REFERENCES \S+',
                                      format('REFERENCES engine.%s_entities', moved.group_name)));
        EXECUTE format('CREATE TRIGGER %1$I BEFORE INSERT OR UPDATE OF %2$I ON %3$s FOR EACH ROW '
                       'WHEN (NEW.%2$I IS NOT NULL) EXECUTE FUNCTION engine.add_to_group(%4$L, %2$L)',
                       'with_group_of_' || moved.attname, moved.attname, moved.referring, moved.group_name);
    END LOOP;
END $$;
INSERT INTO engine.creature_entities SELECT entity_id FROM engine.other_entities ON CONFLICT DO NOTHING;
ALTER TABLE engine.other_entities ADD FOREIGN KEY (entity_id) REFERENCES engine.creature_entities ON DELETE CASCADE;

-- The columns that a blueprint's components had when it was worked out.
DELETE FROM engine.blueprints;
ALTER TABLE engine.blueprints ADD COLUMN columns text NOT NULL;
DROP TRIGGER IF EXISTS blueprints_go_stale ON engine.runs;

-- What play has left lying about.
CREATE TABLE game.litter (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    counted_to bigint NOT NULL, -- the character who left it, or else its room; 0 is nowhere
    zone       text NOT NULL,   -- of the room where it was left
    turn       bigint GENERATED ALWAYS AS IDENTITY
);
CREATE INDEX litter_by_count ON game.litter (counted_to, turn);
CREATE INDEX litter_by_zone ON game.litter (zone, entity_id);

-- The characters and rooms that have more litter than the limit.
CREATE TABLE engine.litter_surpluses (
    counted_to bigint PRIMARY KEY,
    served_ms  bigint NOT NULL DEFAULT -1
);

CREATE TABLE game.thing_limits (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    most_litter  integer NOT NULL DEFAULT 500 CONSTRAINT litter_is_1_to_100000 CHECK (most_litter BETWEEN 1 AND 100000),
    most_carried integer NOT NULL DEFAULT 2000
                     CONSTRAINT carried_is_1_to_100000 CHECK (most_carried BETWEEN 1 AND 100000)
);
INSERT INTO game.thing_limits DEFAULT VALUES;

-- The resets that are under way.
CREATE TABLE engine.resets (
    zone      text PRIMARY KEY,
    stands_as bigint NOT NULL,                  -- the entity under which the timer lists it
    stage     integer NOT NULL DEFAULT 1,       -- see engine.continue_reset
    after_id  bigint NOT NULL DEFAULT 0,        -- how far the stage has come
    after_key text NOT NULL DEFAULT '',
    last_id   bigint NOT NULL,                  -- what has been made since it began is not cleared
    asked_by  bigint[] NOT NULL DEFAULT '{}',
    served_ms bigint NOT NULL DEFAULT -1
);
DROP INDEX engine.key_by_zone, copy_by_zone;
CREATE INDEX key_by_zone ON engine.keys (split_part(key, '/', 1), key);
CREATE INDEX copy_by_zone ON copy_components (split_part(key, '/', 1), entity_id);

-- Gear and contents that a spawner has yet to make. A row whose holder has gone is dropped when its turn comes.
CREATE TABLE engine.pending_things (
    turn          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    spawner_id    bigint NOT NULL REFERENCES spawner_components ON DELETE CASCADE,
    holder        bigint NOT NULL,
    what          text NOT NULL,
    role          text NOT NULL CHECK (role IN ('carried', 'worn', 'contents')),
    gets_contents boolean NOT NULL
);
CREATE INDEX pending_by_spawner ON engine.pending_things (spawner_id, turn);

DROP FUNCTION IF EXISTS game.spawn_member, game.add_contents, game.try_reset, game.keep_blueprint, game.buy;
DROP FUNCTION IF EXISTS engine.undo_disturbances;
DROP TRIGGER IF EXISTS contents_spill_out ON entities;
DROP TRIGGER IF EXISTS components_are_remembered ON entities;
DROP FUNCTION IF EXISTS engine.spill_contents, engine.record_destruction;

-- These two run for every thing that is made. They give what they did before, in fewer steps.
CREATE OR REPLACE FUNCTION game.plural_word(word text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    RETURN CASE
        WHEN word !~* '(ep|er|[cst]h|[fns]e|[fou]t|[ao]n|l[dk]|[hrt]o|[fsxyz])$' THEN word || 's' -- no rule below fits
        WHEN word ~* '(sheep|deer|fish|moose|swine|trout|salmon|folk|craft)$' THEN word
        WHEN word ~* '(human|shaman|talisman|caiman|ottoman|german|^roman|^norman|mongoose)$' THEN word || 's'
        WHEN word ~* '(stomach|(mon|patri|matri|olig|hier)arch|epoch|eunuch|^loch|lowlife|gulf)$' THEN word || 's'
        WHEN word ~* '(quiz|fez|whiz)$' THEN word || 'zes'
        WHEN word ~* 'man$' THEN left(word, -2) || 'en'
        WHEN word ~* 'child$' THEN word || 'ren'
        WHEN word ~* '^ox$' THEN word || 'en'
        WHEN word ~* '^person$' THEN left(word, 2) || 'ople'
        WHEN word ~* '(mouse|^louse|woodlouse)$' THEN left(word, -4) || 'ice'
        WHEN word ~* '(foot|tooth|goose)$' THEN regexp_replace(word, 'oo(t|th|se)$', 'ee\1')
        WHEN word ~* '(knife|wife|life)$' THEN left(word, -2) || 'ves'
        WHEN word ~* '(lf|loaf|leaf|sheaf|thief|arf|hoof)$' THEN left(word, -1) || 'ves'
        WHEN word ~* '(s|x|z|ch|sh|potato|tomato|hero|echo)$' THEN word || 'es'
        WHEN word ~* '[^aeiou]y$' THEN left(word, -1) || 'ies'
        ELSE word || 's'
    END;
END $$;

CREATE OR REPLACE FUNCTION game.handles(words text[], plural boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    folded text[] := string_to_array(game.fold(array_to_string(words, ' ')), ' ');
BEGIN
    IF plural THEN
        FOR place IN 1..cardinality(folded) LOOP
            folded[place] := game.plural_word(folded[place]);
        END LOOP;
    END IF;
    RETURN ' ' || array_to_string(folded, ' ') || ' ';
END $$;

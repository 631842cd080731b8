-- In a Turkish or Azerbaijani locale, lower('I') is a dotless i and upper('i') a dotted I. Rowan's SQL uses these two
-- instead, so that it agrees with the parser in every locale.
CREATE FUNCTION game.lower(words text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN lower(replace(words, 'I', 'i'));

CREATE FUNCTION game.upper(words text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN upper(replace(words, 'i', 'I'));

-- Not unique, so that any existing rows fit. one_account_per_name still refuses a second account of one name.
CREATE INDEX rowan_accounts_by_lower_name ON accounts (game.lower(name));

CREATE OR REPLACE FUNCTION game.fold(words text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    IF octet_length(words) = length(words) THEN -- plain ASCII, for which this is three times as quick
        RETURN trim(regexp_replace(lower(replace(words, '''', '') COLLATE "C"), '[^a-z0-9]{2,}|[^a-z0-9 ]', ' ', 'g'));
    END IF;
    RETURN trim(regexp_replace(
        game.lower(regexp_replace(normalize(words, NFD), '[\u0300-\u036f''\u2018\u2019]', '', 'g')),
        '[\u0001-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u00bf\u2000-\u206f]+', ' ', 'g'));
END $$;

-- Recomputes what such a locale has stored.
DO $$
BEGIN
    IF lower('I') = 'i' THEN
        RETURN;
    END IF;
    UPDATE noun_components SET words = array_replace(words, lower(accounts.name), game.lower(accounts.name))
    FROM accounts WHERE character_id = noun_components.entity_id AND accounts.name LIKE '%I%';
    UPDATE noun_components SET words = words WHERE handles <> game.handles(words, plural => false);
    UPDATE adjective_components SET words = words WHERE handles <> game.handles(words, plural => false);
    UPDATE engine.quest_steps SET what = what WHERE deed = 'say';
    INSERT INTO engine.trigger_cues
    SELECT triggers.event, split_part(game.fold(phrase), ' ', 1), triggers.subject, triggers.entity_id
    FROM trigger_components AS triggers, jsonb_array_elements(triggers.conditions) AS listed (test),
         string_to_table(listed.test ->> 'words', '|') AS phrases (phrase)
    WHERE triggers.event IN ('say', 'said') AND listed.test ->> 'if' = 'said' AND phrases.phrase LIKE '%I%'
    EXCEPT TABLE engine.trigger_cues;
    -- A table with checks still waiting could not be altered by a later file.
    SET CONSTRAINTS ALL IMMEDIATE;
    SET CONSTRAINTS ALL DEFERRED;
END $$;

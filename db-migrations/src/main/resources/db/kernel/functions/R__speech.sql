-- Mutes and ignore lists, and helpers for the modules that carry players' words.

CREATE OR REPLACE VIEW engine.all_ignorings AS
SELECT character_id, ignored_id FROM ignorings
UNION ALL
SELECT character_id, ignored_id FROM engine.inherited_ignorings;

-- Ignoring is between accounts, whichever of their characters were named.
CREATE OR REPLACE FUNCTION game.ignores(listener bigint, speaker bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
    listeners CONSTANT bigint[] := game.account_characters(listener);
    speakers CONSTANT bigint[] := game.account_characters(speaker);
BEGIN
    RETURN EXISTS (SELECT FROM engine.all_ignorings
                   WHERE character_id = ANY (listeners) AND ignored_id = ANY (speakers));
END $$;

-- Why a private message is refused, or null. If the ignoring was by or of another character of the listener's account,
-- a refusal would link the two, so the message is accepted and then not shown.
CREATE OR REPLACE FUNCTION game.ignoring_refusal(speaker bigint, listener bigint) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    speakers CONSTANT bigint[] := game.account_characters(speaker);
BEGIN
    RETURN CASE
        WHEN EXISTS (SELECT FROM ignorings WHERE character_id = listener AND ignored_id = ANY (speakers))
            THEN 'listener_ignores'
        WHEN EXISTS (SELECT FROM ignorings WHERE character_id = ANY (speakers) AND ignored_id = listener)
            THEN 'listener_ignored'
    END;
END $$;

-- Ignores a character without showing its name. Returns what `ignore` lists it as, or null if the list is full.
CREATE OR REPLACE FUNCTION game.ignore_unnamed(listener bigint, speaker bigint, prefix text) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    own CONSTANT bigint[] := game.account_characters(listener);
    taken CONSTANT text[] := ARRAY(SELECT name FROM engine.inherited_ignorings WHERE character_id = ANY (own));
    entry CONSTANT text := (SELECT prefix || number FROM generate_series(1, 100) AS number
                            WHERE prefix || number <> ALL (taken) ORDER BY number LIMIT 1);
BEGIN
    IF cardinality(taken) + (SELECT count(*) FROM ignorings WHERE character_id = ANY (own)) >= 100 THEN
        RETURN NULL;
    END IF;
    INSERT INTO engine.inherited_ignorings VALUES (listener, entry, speaker);
    RETURN entry;
END $$;

-- For each of these speakers who is muted or ignored: which, and by whom. The tick applies it to all that it delivers.
-- A possessed body speaks and listens as its owner.
CREATE OR REPLACE FUNCTION game.speech_limits(speakers bigint[])
RETURNS TABLE (speaker bigint, is_muted boolean, ignored_by bigint[]) LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT *
    FROM (SELECT body,
                 EXISTS (SELECT FROM mutes_in_force
                         WHERE account_id = (SELECT id FROM accounts WHERE character_id = speaking.person)) AS muted,
                 ARRAY(SELECT unnest(ARRAY[listener.id, coalesce(
                           (SELECT entity_id FROM possessed_components WHERE owner_id = listener.id), listener.id)])
                       FROM engine.all_ignorings AS ignoring,
                            unnest(game.account_characters(ignoring.character_id)) AS listener (id)
                       WHERE ignoring.ignored_id = ANY (game.account_characters(speaking.person))) AS listeners
          FROM unnest(speakers) AS given (body),
               coalesce((SELECT owner_id FROM possessed_components WHERE entity_id = given.body), body)
                   AS speaking (person)
          OFFSET 0) AS limits
    WHERE muted OR listeners <> '{}';
END $$;

-- An author's name as it is now, or as it was if the character has been deleted.
CREATE OR REPLACE FUNCTION game.byline(author_id bigint, author text) RETURNS text LANGUAGE sql STABLE
RETURN coalesce((SELECT name FROM accounts WHERE character_id = author_id), author);

-- "5m", "3h" or "12d".
CREATE OR REPLACE FUNCTION game.short_age(ms bigint) RETURNS text LANGUAGE sql IMMUTABLE
RETURN CASE WHEN ms < 3600000 THEN greatest(ms, 0) / 60000 || 'm'
            WHEN ms < 172800000 THEN ms / 3600000 || 'h'
            ELSE ms / 86400000 || 'd'
       END;

-- One line in a list of letters or notices.
CREATE OR REPLACE FUNCTION game.summary_line(number integer, mark text, age_ms bigint, author text, body text)
RETURNS text LANGUAGE sql STABLE
RETURN format('%3s%1s %4s  %s: %s', number, mark, game.short_age(age_ms), author,
              CASE WHEN length(body) > 45 THEN rtrim(left(body, 42)) || '...' ELSE body END);

-- Null for anything but a whole number.
CREATE OR REPLACE FUNCTION game.typed_number(typed text) RETURNS integer LANGUAGE sql IMMUTABLE
RETURN substring(typed FROM '^([0-9]{1,9})\.?$')::integer;

-- `number` is 1 where a verb after the pronoun is singular: she is, but they are.
CREATE OR REPLACE VIEW game.pronouns AS
SELECT * FROM (VALUES
    ('he', 'him', 'his', 'himself', 1), ('she', 'her', 'her', 'herself', 1),
    ('they', 'them', 'their', 'themself', 2), ('it', 'it', 'its', 'itself', 1)
) AS pronouns (they, them, their, themself, number);

-- Languages. The key of Belter Cant is language/belter-cant.

CREATE OR REPLACE FUNCTION engine.language_key(name text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN CASE WHEN name LIKE '%/%' THEN name ELSE engine.key_for('language', game.fold(name)) END;

CREATE OR REPLACE FUNCTION world.language(
    name text, syllables text[] DEFAULT NULL, known_by text[] DEFAULT NULL, common boolean DEFAULT NULL
) RETURNS text LANGUAGE sql AS $$
    SELECT world.attach(world.entity(engine.key_for('language', game.fold(name))), 'language', jsonb_strip_nulls(
        jsonb_build_object('name', name, 'syllables', syllables, 'known_by', known_by, 'is_common', common)));
    SELECT name;
$$;

CREATE OR REPLACE FUNCTION engine.check_speakers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.mention_makeable(speaker) FROM unnest(NEW.known_by) AS speaker;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER speakers_exist AFTER INSERT OR UPDATE OF known_by ON language_components
FOR EACH ROW EXECUTE FUNCTION engine.check_speakers();

CREATE OR REPLACE FUNCTION game.knows_language(person bigint, tongue bigint) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM learned_languages WHERE entity_id = person AND language_id = tongue)
        OR EXISTS (SELECT FROM language_components
                   WHERE entity_id = tongue
                     AND (is_common OR EXISTS (SELECT FROM unnest(known_by) AS what WHERE game.is_a(person, what))));
END $$;

-- The first 200 by name.
CREATE OR REPLACE FUNCTION game.languages_of(person bigint) RETURNS SETOF language_components
LANGUAGE plpgsql STABLE ROWS 3 AS $$
BEGIN
    RETURN QUERY SELECT * FROM language_components WHERE game.knows_language(person, entity_id)
                 ORDER BY game.fold(name) LIMIT 200;
END $$;

-- No row for one who speaks plainly.
CREATE OR REPLACE FUNCTION game.language_spoken(speaker bigint) RETURNS SETOF language_components
LANGUAGE sql STABLE AS $$
    SELECT tongue.* FROM spoken_languages AS chosen JOIN language_components AS tongue ON tongue.entity_id = language_id
    WHERE chosen.entity_id = speaker AND NOT is_common AND game.knows_language(chosen.entity_id, language_id) LIMIT 1
$$;

-- How words sound to one who does not know the language. A word always sounds the same in one world, and the seed keeps
-- anyone from working that out elsewhere. Null if the language has no syllables.
CREATE OR REPLACE FUNCTION game.garbled(words text, tongue language_components, seed bigint) RETURNS text
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN (
        SELECT string_agg(CASE WHEN word ~ '^[[:upper:]]' THEN game.upper(left(sound, 1)) || substr(sound, 2)
                               ELSE coalesce(sound, '') END || part[2], '' ORDER BY number)
        FROM regexp_matches(words, '([^\s.,!?;:]*)([\s.,!?;:]*)', 'g') WITH ORDINALITY AS parts (part, number),
        LATERAL (SELECT part[1] AS word) AS typed,
        sha256(convert_to(concat_ws(' ', seed, tongue.name, game.lower(word)), 'UTF8')) AS digest,
        LATERAL (SELECT string_agg((tongue.syllables)[1 + get_byte(digest, place) % cardinality(tongue.syllables)], ''
                                   ORDER BY place) AS sound
                 FROM generate_series(1, least((length(word) + 2) / 3, 4)) AS place) AS sounded
        WHERE cardinality(tongue.syllables) > 0);
END $$;

-- Those of these listeners who know a language, and the rest.
CREATE OR REPLACE FUNCTION game.sort_listeners(
    listeners bigint[], tongue bigint, OUT fluent bigint[], OUT lost bigint[]
) LANGUAGE plpgsql STABLE AS $$
BEGIN
    fluent := ARRAY(SELECT one FROM unnest(listeners) AS one WHERE game.knows_language(one, tongue));
    lost := ARRAY(SELECT one FROM unnest(listeners) AS one WHERE one <> ALL (fluent));
END $$;

-- The rows for a say or a shout. The usual event keeps the real words, for triggers, and is told only to those who
-- understand them.
CREATE OR REPLACE FUNCTION game.speech_rows(
    verb text, usual text, speaker bigint, words text, listeners bigint[], seed bigint
) RETURNS TABLE (kind text, variant text, said text, language text, audience bigint[])
LANGUAGE plpgsql STABLE ROWS 1 AS $$
DECLARE
    tongue language_components;
    heard record;
    sounds text;
BEGIN
    SELECT * INTO tongue FROM game.language_spoken(speaker);
    IF NOT FOUND THEN
        RETURN QUERY VALUES (usual, verb, words, NULL, listeners);
        RETURN;
    END IF;
    heard := game.sort_listeners(listeners, tongue.entity_id);
    sounds := game.garbled(words, tongue, seed);
    RETURN QUERY VALUES
        (usual, 'in_language', words, tongue.name, heard.fluent),
        ('foreign_speech', verb || CASE WHEN sounds IS NULL THEN '_unworded' ELSE '' END, sounds, tongue.name,
         heard.lost);
END $$;

CREATE OR REPLACE FUNCTION game.condition_knows_language(step jsonb, scene game.scene) RETURNS boolean
LANGUAGE sql STABLE
RETURN game.knows_language((step ->> 'whom')::bigint, (step ->> 'language')::bigint);

CREATE OR REPLACE FUNCTION game.condition_speaking(step jsonb, scene game.scene) RETURNS boolean LANGUAGE sql STABLE
RETURN coalesce((SELECT entity_id = (step ->> 'language')::bigint FROM game.language_spoken((step ->> 'whom')::bigint)),
                (SELECT is_common FROM language_components WHERE entity_id = (step ->> 'language')::bigint));

CREATE OR REPLACE FUNCTION game.effect_teach_language(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    pupil CONSTANT bigint := step ->> 'whom';
    tongue CONSTANT bigint := step ->> 'language';
BEGIN
    IF NOT game.knows_language(pupil, tongue) THEN
        INSERT INTO learned_languages VALUES (pupil, tongue);
        RETURN NEXT game.event('language_learned', pupil, tongue,
                               text => (SELECT name FROM language_components WHERE entity_id = tongue));
    END IF;
END $$;

CREATE OR REPLACE FUNCTION game.effect_forget_language(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    pupil CONSTANT bigint := step ->> 'whom';
    tongue CONSTANT bigint := step ->> 'language';
BEGIN
    DELETE FROM learned_languages WHERE entity_id = pupil AND language_id = tongue;
    IF FOUND AND NOT game.knows_language(pupil, tongue) THEN
        DELETE FROM spoken_languages WHERE entity_id = pupil AND language_id = tongue;
        RETURN NEXT game.event('language_forgotten', pupil, tongue,
                               text => (SELECT name FROM language_components WHERE entity_id = tongue));
    END IF;
END $$;

CREATE OR REPLACE FUNCTION world.if_knows_language(language text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'knows_language', 'language', engine.language_key(language), 'whom', whom);

CREATE OR REPLACE FUNCTION world.if_speaking(language text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'speaking', 'language', engine.language_key(language), 'whom', whom);

CREATE OR REPLACE FUNCTION world.then_teach_language(language text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'teach_language', 'language', engine.language_key(language), 'whom', whom);

CREATE OR REPLACE FUNCTION world.then_forget_language(language text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'forget_language', 'language', engine.language_key(language), 'whom', whom);

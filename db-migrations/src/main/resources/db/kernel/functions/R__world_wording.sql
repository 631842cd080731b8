-- The world API for help and wording, and the checks on what it defines. docs/world/wording.md describes it.

-- Each blank of a template, taken apart: {The object} has the form 'the' and the field 'object'.
CREATE OR REPLACE FUNCTION engine.blanks_of(template text) RETURNS TABLE (blank text, form text, field text)
LANGUAGE sql IMMUTABLE AS $$
    SELECT parts[1], game.lower(parts[2]), game.lower(parts[3])
    FROM regexp_matches(template, '(\{(?:([A-Za-z ]+) )?(\w+)(?::[^{}|]*\|[^{}]*)?\})', 'g') AS parts
$$;

CREATE OR REPLACE FUNCTION engine.letter_pairs(word text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $$
    SELECT DISTINCT substr(' ' || game.lower(word) || ' ', start, 2) FROM generate_series(1, length(word) + 1) AS start
$$;

-- The key that has the greatest share of its pairs of letters in common with the word.
CREATE OR REPLACE FUNCTION engine.nearest_message(word text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT key FROM game.messages
    ORDER BY (SELECT count(*) FROM engine.letter_pairs(key) AS pair JOIN engine.letter_pairs(word) AS other
              ON pair = other)
             / (length(key) + length(word) + 2.0) DESC, key
    LIMIT 1
$$;

-- Why this wording cannot be used, or null. It cannot be checked until the built-in messages have been stored.
CREATE OR REPLACE FUNCTION engine.wording_fault(own wording_components) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    usual game.messages;
    usual_words text;
    fields text[];
    stray text;
BEGIN
    SELECT * INTO usual FROM game.messages WHERE key = own.message;
    IF NOT FOUND THEN
        RETURN (SELECT format('there is no message %L; the nearest is %L', own.message, nearest)
                FROM engine.nearest_message(own.message) AS nearest WHERE nearest IS NOT NULL);
    ELSIF own.message = 'prompt.default' THEN
        RETURN NULL; -- it is no template, and a session leaves out the values that it does not know
    ELSIF own.target <> '' AND usual.target IS NULL THEN
        RETURN format('the message %L is told to no target', own.message);
    ELSIF own.others <> '' AND usual.others IS NULL THEN
        RETURN format('the message %L is told to no others', own.message);
    END IF;
    usual_words := concat_ws(' ', usual.actor, usual.target, usual.others);
    fields := ARRAY(SELECT DISTINCT field FROM engine.blanks_of(usual_words) ORDER BY field);
    SELECT blank INTO stray FROM engine.blanks_of(concat_ws(' ', own.actor, own.target, own.others)) AS given
    WHERE field <> ALL (fields)
       -- Any other form is only for the field that has it already: {styled text} would make a player's words markup.
       OR (form NOT IN ('the', 'it', 'lines', 'commas', 'coins', 'joined') AND NOT EXISTS (
           SELECT FROM engine.blanks_of(usual_words) AS known
           WHERE (known.form, known.field) = (given.form, given.field)));
    RETURN CASE WHEN FOUND THEN format('the message %L has no blank %s; its blanks are: %s', own.message, stray,
        coalesce('{' || nullif(array_to_string(fields, '}, {'), '') || '}', '(none)')) END;
END $$;

CREATE OR REPLACE FUNCTION engine.check_wording() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    fault CONSTANT text := engine.wording_fault(NEW);
BEGIN
    IF fault IS NOT NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = fault, HINT = 'The table game.messages lists every message.';
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER wording_is_sound AFTER INSERT OR UPDATE ON wording_components
FOR EACH ROW EXECUTE FUNCTION engine.check_wording();

CREATE OR REPLACE TRIGGER wording_is_reloaded AFTER INSERT OR UPDATE OR DELETE ON wording_components
FOR EACH ROW EXECUTE FUNCTION engine.announce_rules();

CREATE OR REPLACE TRIGGER help_is_reloaded AFTER INSERT OR UPDATE OR DELETE ON help_components
FOR EACH ROW EXECUTE FUNCTION engine.announce_rules();

CREATE OR REPLACE FUNCTION world.wording(
    key text, actor text DEFAULT NULL, target text DEFAULT NULL, others text DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity(engine.key_for('wording', key)), 'wording', jsonb_strip_nulls(
        jsonb_build_object('message', key, 'actor', actor, 'target', target, 'others', others)));
END $$;

CREATE OR REPLACE FUNCTION world.game(name text DEFAULT NULL, greeting text DEFAULT NULL) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    IF name !~ '^[^\n]{1,80}$' OR name !~ '\S' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'the name of the game must be one line of 1 to 80 characters';
    END IF;
    PERFORM world.wording('game_name', name) WHERE name IS NOT NULL;
    PERFORM world.wording('greeting', greeting) WHERE greeting IS NOT NULL;
    RETURN name;
END $$;

CREATE OR REPLACE FUNCTION world.help(topic text, text text DEFAULT NULL, aliases text[] DEFAULT NULL) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('help/' || regexp_replace(game.lower(trim(topic)), '\s+', '-', 'g')), 'help',
        jsonb_strip_nulls(jsonb_build_object('topic', trim(topic), 'text', text, 'aliases', aliases)));
END $$;

-- A backslash makes Discord show any punctuation mark as it is. Escaping the colon keeps an address from being a link.
CREATE OR REPLACE FUNCTION game.without_markdown(words text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN regexp_replace(regexp_replace(words, '[\u0001-\u001f\u0085\u2028\u2029]', ' ', 'g'),
                      '[][\\*_~`|<>#@:()+-]|(?<=^\s*\d+)\.|(?<=\w)\.(?=[a-zA-Z])', '\\\&', 'g');

-- Discord takes 2,000 characters. One that is two units of UTF-16 counts twice, and no escape is cut in half.
CREATE OR REPLACE FUNCTION game.fitted_for_discord(line text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN length(line) + wide <= 2000 THEN line
                ELSE rtrim(left(line, 1999 - least(wide, 1000)), '\') || '…' END
    FROM regexp_count(left(line, 2000), '[\U00010000-\U0010ffff]') AS wide
$$;

-- Fills the blanks in one pass, so that a value is never taken for a blank.
CREATE OR REPLACE FUNCTION game.webhook_line(template text, fields jsonb, is_markdown boolean) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT string_agg(CASE WHEN part[1] IS NULL THEN part[2]
                           WHEN is_markdown THEN game.without_markdown(fields ->> part[1])
                           ELSE fields ->> part[1] END, '' ORDER BY number)
    FROM regexp_matches(template, '\{([a-z ]+)\}|([^{]+|\{)', 'g') WITH ORDINALITY AS parts (part, number)
$$;

-- Null if there is nothing to say, which Discord would refuse. The flag 4 stops previews of links.
CREATE OR REPLACE FUNCTION game.webhook_body(format text, kind text, template text, fields jsonb) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN format = 'json' THEN jsonb_strip_nulls(
                    fields - 'coins amount' || jsonb_build_object('event', kind, 'message', line))
                WHEN line ~ '\S' THEN jsonb_build_object(
                    'content', game.fitted_for_discord(line), 'allowed_mentions', '{"parse": []}'::jsonb, 'flags', 4)
           END
    FROM game.webhook_line(template, fields, format = 'discord') AS line
$$;

CREATE OR REPLACE FUNCTION game.check_webhook() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    fault text;
BEGIN
    PERFORM engine.keep_sql_from_play(NEW.entity_id, 'webhook/' || NEW.name);
    fault := CASE
        WHEN NEW.name !~ '^[a-z][a-z0-9_]{0,49}$' THEN 'a name has up to 50 small letters, digits and underscores'
        WHEN NEW.format NOT IN ('discord', 'json') THEN format('`format` is discord or json, not %L', NEW.format)
        WHEN jsonb_typeof(NEW.events) <> 'object'
            THEN '`events` is a JSON object, such as {"died": "{actor} has died."}'
        WHEN cardinality(NEW.channels) > 100 OR (SELECT count(*) FROM jsonb_object_keys(NEW.events)) > 100
            THEN 'it may have 100 channels and 100 events'
        ELSE (SELECT min(CASE
                  WHEN key = 'chatted' THEN 'name channels in `channels`, since ''chatted'' would post all of them'
                  WHEN jsonb_typeof(value) <> 'string' OR length(value #>> '{}') > 1000
                      THEN format('the words for %L must be a text of up to 1,000 characters', key)
                  WHEN stray IS NOT NULL THEN format('%s is no blank; they are {actor}, {object}, {target}, {amount}, '
                                                     '{coins amount}, {text} and {detail}', stray) END)
              FROM jsonb_each(NEW.events),
                   regexp_substr(value #>> '{}', '\{(?!(actor|object|target|(coins )?amount|text|detail)\})[^{}]*\}')
                       AS stray) END;
    IF fault IS NOT NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the webhook %L: %s', NEW.name, fault);
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER webhook_is_sound BEFORE INSERT OR UPDATE ON webhook_components
FOR EACH ROW EXECUTE FUNCTION game.check_webhook();

-- At commit, since an event may be defined after the webhook.
CREATE OR REPLACE FUNCTION game.check_webhook_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.check_reads('webhook/' || name, 'reaction', ARRAY(SELECT jsonb_object_keys(events)),
                               engine.file_of(entity_id))
    FROM webhook_components WHERE entity_id = NEW.entity_id;
    RETURN NULL;
END $$;

DROP TRIGGER IF EXISTS webhook_events_exist ON webhook_components;
CREATE CONSTRAINT TRIGGER webhook_events_exist AFTER INSERT OR UPDATE ON webhook_components
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION game.check_webhook_events();

CREATE OR REPLACE FUNCTION game.follow_webhook() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM world.endpoint(OLD.name, NULL) WHERE OLD.name IS DISTINCT FROM NEW.name AND TG_OP <> 'INSERT';
    NOTIFY rowan_rules;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER webhook_is_followed AFTER INSERT OR UPDATE OR DELETE ON webhook_components
FOR EACH ROW EXECUTE FUNCTION game.follow_webhook();

CREATE OR REPLACE FUNCTION world.webhook(
    name text, url text DEFAULT NULL, format text DEFAULT NULL, channels text[] DEFAULT NULL, events jsonb DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    -- The name goes into errors, so a URL that is given in its place must not get that far.
    IF (name ~ '^[a-z][a-z0-9_]{0,49}$') IS NOT true THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'the name of a webhook has up to 50 small letters, digits and underscores';
    END IF;
    PERFORM world.endpoint(name, url) WHERE url IS NOT NULL;
    RETURN world.attach(world.entity('webhook/' || name), 'webhook', jsonb_strip_nulls(
        jsonb_build_object('name', name, 'format', format, 'channels', channels, 'events', events)));
END $$;

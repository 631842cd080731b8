-- Verbs are checked when they are written, by whatever means.

-- Why the parser could not use a pattern, or null.
CREATE OR REPLACE FUNCTION engine.pattern_fault(pattern text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN CASE
    WHEN pattern IS NULL OR length(pattern) > 200 THEN 'a pattern has 1 to 200 characters'
    WHEN pattern !~ '^[[:alnum:]]' THEN 'it must begin with a word'
    WHEN pattern !~ '^( ?([[:alnum:]]+(\|[[:alnum:]]+)*|\{\w+\})(?= |$))+$'
        THEN 'it must be words and blanks with one space between them'
    WHEN pattern ~ '\{(?!(object|target|direction|amount|words?|text)\})'
        THEN 'the blanks are {object}, {target}, {direction}, {amount}, {word}, {words} and {text}'
    WHEN pattern ~ '(\{\w+\}).*\1' THEN 'it has a blank twice'
    WHEN pattern ~ '\{target\}' AND pattern !~ '\{object\}' THEN 'it has {target} without {object}'
    WHEN pattern ~ '\{(text|words)\}.' THEN '{text} and {words} come last'
    WHEN pattern ~ '\{direction\}.*\{(text|words)\}' THEN '{direction} cannot go with {text} or {words}'
END;

CREATE OR REPLACE FUNCTION engine.check_slot(verb text, role text, slot jsonb) RETURNS void LANGUAGE plpgsql STRICT
AS $$
DECLARE
    stray text;
BEGIN
    IF jsonb_typeof(slot) <> 'object' THEN
        RAISE 'it must come from world.slot';
    END IF;
    SELECT key INTO stray FROM jsonb_each(slot)
    WHERE jsonb_typeof(value) IS DISTINCT FROM CASE
        WHEN key IN ('among', 'claim', 'prefer', 'take_with') THEN 'string'
        WHEN key IN ('many', 'sight', 'person', 'decisive') THEN 'boolean' END;
    IF FOUND THEN
        RAISE '% is not as world.slot would give it', quote_literal(stray);
    ELSIF slot ->> 'among' NOT IN ('anything', 'held', 'around') THEN
        RAISE '`among` is anything, held or around, not %', slot -> 'among';
    ELSIF slot ->> 'claim' NOT IN ('nothing', 'thing', 'outermost') THEN
        RAISE '`claim` is nothing, thing or outermost, not %', slot -> 'claim';
    ELSIF slot ->> 'take_with' NOT IN (SELECT name FROM engine.kinds WHERE is_action) THEN
        RAISE '`take_with` must be a verb, such as take, not %', slot -> 'take_with';
    END IF;
    PERFORM engine.check_preference(slot ->> 'prefer');
EXCEPTION WHEN OTHERS THEN
    RAISE 'the % of the verb ''%'': %', role, verb, SQLERRM USING ERRCODE = SQLSTATE;
END $$;

CREATE OR REPLACE FUNCTION engine.check_patterns(patterns text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    bad text;
BEGIN
    SELECT format('%L is not a pattern: %s', pattern, fault) INTO bad
    FROM unnest(patterns) AS pattern, engine.pattern_fault(pattern) AS fault WHERE fault IS NOT NULL;
    IF FOUND OR cardinality(patterns) NOT BETWEEN 1 AND 20 THEN
        RAISE invalid_parameter_value USING MESSAGE = coalesce(bad, 'a verb has 1 to 20 patterns'),
            HINT = 'Patterns look like: pray; knock on|at {object}; tie {object} to {target}; chant {text}';
    END IF;
END $$;

-- A verb's name is not always the word that is typed, so the hint gives the verbs that have the word.
CREATE OR REPLACE FUNCTION engine.require_verb(wanted text, of_content_too boolean) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    names text[];
    typed text;
BEGIN
    SELECT array_agg(name), string_agg(DISTINCT name, ', ') FILTER (WHERE wanted = ANY (words)) INTO names, typed
    FROM (SELECT entry ->> 'name', ARRAY(SELECT jsonb_array_elements_text(entry -> 'patterns'))
          FROM engine.installed_modules, jsonb_array_elements(manifest -> 'verbs') AS entry
          UNION ALL
          SELECT name, patterns FROM engine.defined_verbs WHERE of_content_too) AS verbs (name, patterns),
         LATERAL (SELECT ARRAY(SELECT string_to_table(split_part(unnest(patterns), ' ', 1), '|'))) AS first (words);
    IF (wanted = ANY (names)) IS NOT true THEN
        RAISE undefined_object USING
            MESSAGE = format(CASE WHEN of_content_too THEN 'there is no verb %L'
                                  ELSE 'no module has a verb %L' END, wanted),
            HINT = coalesce('The verbs that are typed with that word are named: ' || typed || '.',
                            engine.suggestion(wanted, names));
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.check_replaced_verb(verb text, replaced text) RETURNS void LANGUAGE plpgsql STRICT
AS $$
BEGIN
    PERFORM engine.require_verb(replaced, false);
    IF verb = replaced AND NOT EXISTS (SELECT FROM engine.module_systems WHERE is_built_in AND verb = ANY (reads))
       AND EXISTS (SELECT FROM engine.module_verbs WHERE is_built_in AND name = verb AND NOT entry ? 'short_for')
    THEN
        RAISE duplicate_object USING MESSAGE = format('the server itself answers the verb %L', verb),
            HINT = 'Give its replacement another name. It can still have the same patterns.';
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.check_verb() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.replaces IS DISTINCT FROM NEW.name AND NEW.name IN (
        SELECT unnest(ARRAY[action, event]) FROM game.trigger_events
        UNION ALL SELECT name FROM engine.built_in_kinds UNION ALL SELECT key FROM game.messages)
    THEN
        RAISE duplicate_object USING MESSAGE = format('%L is a built-in action or event', NEW.name),
            HINT = CASE WHEN NEW.name IN (SELECT name FROM engine.module_verbs)
                        THEN format('To take the place of that verb, add replaces => %L.', NEW.name)
                        ELSE 'Give the verb another name, or put a trigger or a guard on the built-in one.' END;
    END IF;
    PERFORM engine.check_patterns(NEW.patterns), engine.check_replaced_verb(NEW.name, NEW.replaces),
            engine.check_only_replacement(NEW.replaces, OLD.replaces);
    IF game.rank_of(NEW.least_role) IS NULL THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('%L is no role; the roles are: player, builder, moderator, admin', NEW.least_role);
    END IF;
    IF (NEW.object, NEW.target, NEW.least_role, NEW.replaces)
       IS DISTINCT FROM (OLD.object, OLD.target, coalesce(OLD.least_role, 'player'), OLD.replaces) THEN
        PERFORM engine.keep_sql_from_play(NEW.entity_id, 'verb/' || NEW.name);
    END IF;
    PERFORM engine.check_slot(NEW.name, 'object', NEW.object), engine.check_slot(NEW.name, 'target', NEW.target);
    PERFORM engine.check_template(NEW.otherwise);
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER verb_is_sound BEFORE INSERT OR UPDATE ON verb_components
FOR EACH ROW EXECUTE FUNCTION engine.check_verb();

CREATE OR REPLACE FUNCTION engine.follow_verb() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NOTIFY rowan_rules;
    IF (OLD.name, OLD.least_role, OLD.replaces) IS DISTINCT FROM (NEW.name, NEW.least_role, NEW.replaces) THEN
        PERFORM engine.reset_role(OLD.name) WHERE OLD.least_role <> 'player';
        PERFORM world.staff_verb(NEW.name, NEW.least_role, on_a_player, is_audited)
        FROM (SELECT WHERE NEW.least_role <> 'player') AS needed LEFT JOIN staff_verbs ON verb = NEW.replaces;
    END IF;
    PERFORM engine.revise(OLD.name || '.object') WHERE OLD.object ? 'prefer' AND OLD.object IS DISTINCT FROM NEW.object;
    PERFORM engine.revise(OLD.name || '.target') WHERE OLD.target ? 'prefer' AND OLD.target IS DISTINCT FROM NEW.target;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER server_reloads_verbs AFTER INSERT OR UPDATE OR DELETE ON verb_components
FOR EACH ROW EXECUTE FUNCTION engine.follow_verb();

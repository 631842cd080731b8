-- The world API for conversations, and the checks on them. README.md describes it.

CREATE OR REPLACE FUNCTION world.dialogue_choice(
    text text, goes_to text DEFAULT NULL, conditions jsonb[] DEFAULT NULL, effects jsonb[] DEFAULT NULL
) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('text', text, 'goes_to', goes_to, 'conditions', coalesce(conditions, '{}'),
                          'effects', coalesce(effects, '{}'));

-- A call gives the whole node. Its choices get the keys KEY:1, KEY:2 and so on.
CREATE OR REPLACE FUNCTION world.dialogue(
    key text, line text, choices jsonb[] DEFAULT NULL, speaker text DEFAULT NULL, conditions jsonb[] DEFAULT NULL,
    effects jsonb[] DEFAULT NULL, goes_to text DEFAULT NULL, otherwise text DEFAULT NULL, priority integer DEFAULT 0
) RETURNS text LANGUAGE plpgsql AS $$
#variable_conflict use_variable
DECLARE
    count CONSTANT integer := coalesce(cardinality(choices), 0);
BEGIN
    IF count > 100 THEN
        RAISE program_limit_exceeded USING MESSAGE = format('the node %L has more than 100 choices', key);
    ELSIF count > 0 AND goes_to IS NOT NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the node %L has both choices and goes_to', key),
            HINT = 'Give goes_to to each choice.';
    END IF;
    PERFORM engine.mention_makeable(speaker);
    PERFORM world.attach(world.entity(key), 'dialogue_node', jsonb_build_object(
        'line', coalesce(line, ''), 'speaker', speaker, 'priority', priority, 'goes_to', goes_to,
        'otherwise', otherwise, 'conditions', coalesce(conditions, '{}'), 'effects', coalesce(effects, '{}')));
    PERFORM world.attach(world.entity(key || ':' || number), 'dialogue_choice',
                         choice || jsonb_build_object('node', key, 'list_order', number))
    FROM unnest(choices) WITH ORDINALITY AS listed (choice, number);
    PERFORM world.remove(spare) FROM unnest(ARRAY(
        SELECT keys.key FROM dialogue_choice_components AS choice JOIN engine.keys USING (entity_id)
        WHERE choice.node = key
          AND keys.key IN (SELECT key || ':' || number FROM generate_series(count + 1, 100) AS number))) AS spare;
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION game.check_dialogue_steps() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.check_steps(TG_ARGV[0], NEW.conditions, NEW.effects);
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER steps_are_sound BEFORE INSERT OR UPDATE OF conditions, effects ON dialogue_node_components
FOR EACH ROW EXECUTE FUNCTION game.check_dialogue_steps('dialogue_node');
CREATE OR REPLACE TRIGGER steps_are_sound BEFORE INSERT OR UPDATE OF conditions, effects ON dialogue_choice_components
FOR EACH ROW EXECUTE FUNCTION game.check_dialogue_steps('dialogue_choice');

CREATE OR REPLACE VIEW game.dialogue_warnings (kind, key, detail) AS
WITH RECURSIVE nodes AS (
    SELECT key, node.speaker, node.line, node.goes_to, node.otherwise
    FROM dialogue_node_components AS node JOIN engine.keys USING (entity_id)
),
choices AS (
    SELECT key, choice.node, choice.goes_to FROM dialogue_choice_components AS choice JOIN engine.keys USING (entity_id)
),
links (holder, origin, destination) AS (
    SELECT key, key, unnest(ARRAY[goes_to, otherwise]) FROM nodes
    UNION ALL SELECT key, node, goes_to FROM choices
    UNION ALL SELECT key, NULL, node FROM choices
),
reached (key) AS (
    SELECT key FROM nodes WHERE speaker IS NOT NULL
    UNION SELECT destination FROM reached JOIN links ON origin = reached.key WHERE destination IS NOT NULL
)
SELECT 'missing dialogue node', holder, format('it names %s, which is no node', destination)
FROM links WHERE destination IS NOT NULL AND NOT EXISTS (SELECT FROM nodes WHERE key = destination)
UNION ALL
SELECT 'unreachable dialogue node', key, 'it has no speaker, and no conversation leads to it'
FROM (SELECT key FROM nodes EXCEPT SELECT key FROM reached) AS unreached
UNION ALL
SELECT 'unknown blank', key, format('its line shows %s as it is; the only blank is {name}', blank)
FROM nodes, substring(replace(line, '{name}', '') FROM '\{[^{}]+\}') AS blank WHERE blank IS NOT NULL;

-- What triggers can answer. An action is seen before it happens, and can be refused; an event is seen afterwards.
CREATE OR REPLACE FUNCTION engine.trigger_event(action text, event text, object text, target text) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO game.trigger_events VALUES (action, event, object, target)
    ON CONFLICT ON CONSTRAINT one_row_per_pair DO UPDATE SET object = excluded.object, target = excluded.target
$$;

-- The verbs of content, and a few that every world has unless it redefines them.
CREATE OR REPLACE VIEW engine.defined_verbs AS
SELECT name, patterns, otherwise, help, entity_id AS list_order, object, target, spelled_out, as_character
FROM verb_components
UNION ALL
SELECT name, patterns, otherwise, '', 0, NULL, NULL, false, false
FROM (VALUES
    ('push', ARRAY['push|press|shove {object}', 'push|press on {object}'], 'Pushing {the object} does nothing.'),
    ('pull', ARRAY['pull|tug|drag {object}', 'pull|tug on|at {object}'], 'Pulling {the object} does nothing.'),
    ('move', ARRAY['move|shift|lift|raise|roll {object}', 'lift|roll up {object}', 'lift|roll {object} up',
                   'move|push|pull|drag {object} aside'], 'Moving {the object} would reveal nothing.'),
    ('listen', ARRAY['listen', 'listen to|at {object}'], 'You hear nothing unusual.'),
    ('smell', ARRAY['smell|sniff', 'smell|sniff {object}'], 'You smell nothing unusual.'),
    ('hint', ARRAY['hint|clue'], 'Nobody has left a hint here. Your `journal` says what each quest needs next.'),
    ('wait', ARRAY['wait|z'], 'Time passes, as it was going to.'),
    ('turn', ARRAY['turn|twist {object}'], 'Turning {the object} does nothing.'),
    ('touch', ARRAY['touch|feel|pet|stroke {object}'], 'You feel nothing that you did not expect.')
) AS defaults (name, patterns, otherwise)
WHERE NOT EXISTS (SELECT FROM verb_components WHERE name = defaults.name);

CREATE OR REPLACE VIEW game.content_verbs AS
SELECT verbs.*,
       EXISTS (SELECT FROM system_components WHERE phase IN ('verb', 'view') AND reads @> ARRAY[verbs.name])
           OR EXISTS (SELECT FROM engine.module_systems
                      WHERE is_on AND NOT is_built_in AND phase IN ('verb', 'view') AND reads @> ARRAY[verbs.name])
           AS has_system
FROM engine.defined_verbs AS verbs;

-- The verbs that no built-in guard can know by name: those of content, and those that the operator's modules add.
CREATE OR REPLACE VIEW game.added_verbs AS
SELECT name, patterns, has_system FROM game.content_verbs
UNION ALL
SELECT name, ARRAY(SELECT jsonb_array_elements_text(entry -> 'patterns')), true FROM engine.module_verbs
WHERE NOT is_built_in AND name NOT IN (SELECT verbs.name FROM engine.installed_modules,
                                             jsonb_to_recordset(manifest -> 'verbs') AS verbs (name text)
                                       WHERE is_built_in);

-- The verbs that only triggers answer. One whose name a later release has taken is left out.
CREATE OR REPLACE VIEW game.simple_verbs AS
SELECT name, otherwise FROM game.content_verbs AS verbs
WHERE NOT has_system AND (NOT EXISTS (SELECT FROM engine.built_in_kinds WHERE name = verbs.name)
                          OR EXISTS (SELECT FROM verb_components WHERE name = verbs.name AND replaces = name));

-- What a simple verb says when no trigger answers. Null for any other verb.
CREATE OR REPLACE FUNCTION game.reply_otherwise(verb text) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT otherwise FROM game.simple_verbs WHERE name = verb);
END $$;

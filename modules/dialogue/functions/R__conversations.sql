-- A conversation has no state but its open question, whose object is the speaker.

-- The nodes at which a conversation with a thing may begin, in the order in which they are tried.
CREATE OR REPLACE FUNCTION game.opening_nodes(thing bigint) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT key FROM dialogue_node_components AS node JOIN engine.keys USING (entity_id)
                 WHERE node.speaker = ANY (game.kinds_of(thing))
                 ORDER BY node.priority DESC, node.speaker LIKE '%/%' DESC, node.conditions = '[]', key COLLATE "C"
                 LIMIT 100);
END $$;

CREATE OR REPLACE FUNCTION game.has_dialogue(thing bigint, viewer bigint) RETURNS text LANGUAGE sql STABLE
RETURN (game.opening_nodes(thing))[1];

CREATE OR REPLACE FUNCTION game.dialogue_scene(holder bigint, actor bigint, speaker bigint) RETURNS game.scene
LANGUAGE sql STABLE
RETURN ROW(holder, actor, speaker, speaker, game.place_of(actor), '')::game.scene;

-- The node with this key, or else the first along its `otherwise` whose conditions hold. All null if there is none.
CREATE OR REPLACE FUNCTION game.node_meant(wanted text, actor bigint, speaker bigint, tick bigint, seed bigint)
RETURNS dialogue_node_components LANGUAGE plpgsql STABLE AS $$
DECLARE
    node dialogue_node_components;
BEGIN
    FOR hop IN 1..20 LOOP
        SELECT own.* INTO node FROM engine.keys JOIN dialogue_node_components AS own USING (entity_id)
        WHERE key = wanted;
        EXIT WHEN NOT FOUND;
        IF node.is_enabled AND game.steps_hold('dialogue_node', node.conditions,
                                               game.dialogue_scene(node.entity_id, actor, speaker), tick, seed) THEN
            RETURN node;
        END IF;
        wanted := node.otherwise;
    END LOOP;
    RETURN NULL;
END $$;

-- Says a node's line and runs its effects, and those of the nodes that follow it at once. If it comes to choices, the
-- last event is the action that offers them.
CREATE OR REPLACE FUNCTION game.converse(
    wanted text, actor bigint, speaker bigint, tick bigint, now_ms bigint, seed bigint
) RETURNS SETOF game.event LANGUAGE plpgsql AS $$
DECLARE
    own_name CONSTANT text := (SELECT own.name FROM name_components AS own WHERE entity_id = actor);
    reached dialogue_node_components;
    aside text;
    events game.event[];
BEGIN
    FOR hop IN 1..20 LOOP
        -- An effect may have moved or destroyed either of them.
        EXIT WHEN game.can_reach(actor, speaker) IS NOT true;
        reached := game.node_meant(wanted, actor, speaker, tick, seed);
        EXIT WHEN reached.entity_id IS NULL;
        events := game.try_effects(
            'dialogue_node', reached.effects, game.dialogue_scene(reached.entity_id, actor, speaker), now_ms);
        IF events IS NULL THEN
            RETURN NEXT game.event('dialogue_broken', actor, speaker);
            EXIT;
        END IF;
        aside := substring(reached.line FROM '^\(([^()]*)\)$');
        RETURN NEXT game.event('dialogue_reached', actor, reached.entity_id, speaker,
                               replace(coalesce(aside, reached.line), '{name}', coalesce(own_name, '')),
                               CASE WHEN aside IS NOT NULL THEN 'aside' END);
        RETURN QUERY SELECT * FROM unnest(events);
        IF EXISTS (SELECT FROM dialogue_choice_components AS choice
                   WHERE choice.node = game.key_of(reached.entity_id)) THEN
            RETURN NEXT game.event('dialogue_offer', actor, speaker, reached.entity_id);
            EXIT;
        END IF;
        wanted := reached.goes_to;
    END LOOP;
END $$;

-- How a question knows a choice. It has the words too, so that a choice which is rewritten meanwhile is not taken.
CREATE OR REPLACE FUNCTION game.choice_value(choice dialogue_choice_components) RETURNS text LANGUAGE sql IMMUTABLE
RETURN (choice).entity_id || ' ' || (choice).text;

CREATE OR REPLACE FUNCTION game.choices_at(at_node bigint, actor bigint, speaker bigint, tick bigint, seed bigint)
RETURNS SETOF dialogue_choice_components LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT choice.* FROM dialogue_choice_components AS choice JOIN engine.keys USING (entity_id)
    WHERE choice.node = game.key_of(at_node) AND choice.is_enabled
      AND game.steps_hold('dialogue_choice', choice.conditions,
                          game.dialogue_scene(choice.entity_id, actor, speaker), tick, seed)
    ORDER BY choice.list_order, key COLLATE "C" LIMIT 100;
END $$;

-- The conditions are judged again with the dice of the tick in which the choice was offered.
CREATE OR REPLACE FUNCTION game.take_choice(
    chosen text, at_node bigint, actor bigint, speaker bigint, offered_in bigint,
    tick bigint, now_ms bigint, seed bigint
) RETURNS SETOF game.event LANGUAGE plpgsql AS $$
DECLARE
    choice dialogue_choice_components;
    events game.event[];
BEGIN
    -- Otherwise a refusal among the effects would open it again, and let the others run twice.
    DELETE FROM game.questions WHERE asked_id = actor AND action = 'dialogue_reply';
    SELECT * INTO choice FROM game.choices_at(at_node, actor, speaker, offered_in, seed) AS offered
    WHERE game.choice_value(offered) = chosen;
    IF NOT FOUND THEN
        RETURN NEXT game.event('dialogue_choice_gone', actor, speaker);
        RETURN NEXT game.event('dialogue_offer', actor, speaker, at_node);
        RETURN;
    END IF;
    events := game.try_effects(
        'dialogue_choice', choice.effects, game.dialogue_scene(choice.entity_id, actor, speaker), now_ms);
    IF events IS NULL THEN
        RETURN NEXT game.event('dialogue_broken', actor, speaker);
        RETURN;
    END IF;
    RETURN NEXT game.event('dialogue_chosen', actor, choice.entity_id, speaker, choice.text,
                           CASE WHEN choice.text ~ '^\([^()]*\)$' THEN 'aside' END);
    RETURN QUERY SELECT * FROM unnest(events);
    RETURN QUERY SELECT * FROM game.converse(choice.goes_to, actor, speaker, tick, now_ms, seed);
END $$;

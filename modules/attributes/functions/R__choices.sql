-- The steps of character creation.

CREATE OR REPLACE FUNCTION game.condition_yet_to_choose(step jsonb, scene game.scene) RETURNS boolean
LANGUAGE sql STABLE
RETURN CASE step ->> 'what'
    WHEN 'points' THEN game.unspent_points((scene).actor) > 0 AND EXISTS (
        SELECT FROM game.attributes_of((scene).actor)
        WHERE (attribute).is_shown AND game.room_to_buy(attribute, innate, bought) > 0)
    ELSE EXISTS (SELECT FROM origin_components WHERE sort = step ->> 'what' AND is_offered)
         AND (SELECT to_jsonb(own) ->> (step ->> 'what') FROM attributes_components AS own
              WHERE entity_id = (scene).actor) IS NULL END;

-- Takes a character's choice of species or background. With none, or one that is no longer offered, it asks.
CREATE OR REPLACE FUNCTION game.choose_origin(who bigint, of_sort text, answer text, OUT kind text, OUT object bigint)
LANGUAGE plpgsql AS $$
DECLARE
    chosen origin_components;
BEGIN
    SELECT * INTO chosen FROM origin_components WHERE sort = of_sort AND name = answer AND is_offered;
    IF NOT FOUND THEN
        SELECT game.ask(who, 'choose_' || of_sort, 'menu', message => 'ask_' || of_sort, choices => array_agg(name),
                        labels => array_agg(concat_ws(': ', name, description)
                                            || coalesce(' (' || nullif(array_to_string(changes, ', '), '') || ')', '')))
        INTO kind
        FROM (SELECT name, description, game.attribute_list(bonuses, true) AS changes FROM origin_components
              WHERE sort = of_sort AND is_offered ORDER BY list_order, entity_id LIMIT 100) AS offered
        HAVING count(*) > 0;
        RETURN;
    END IF;
    PERFORM game.add_prefab(who, chosen.prefab) WHERE chosen.prefab IS NOT NULL;
    PERFORM engine.write_component(who, 'attributes_components', jsonb_build_object(of_sort, chosen.name));
    PERFORM game.derive_stats(ARRAY[who], fills => true);
    SELECT 'origin_chosen', chosen.entity_id INTO kind, object;
END $$;

CREATE OR REPLACE FUNCTION game.ask_for_attribute(who bigint) RETURNS text LANGUAGE sql AS $$
    SELECT game.ask(who, 'choose_attribute', 'menu', message => 'ask_attribute', amount => game.unspent_points(who),
                    choices => array_agg((attribute).name::text ORDER BY number) || '(finish)'::text,
                    labels => array_agg(concat_ws(': ', (attribute).name || ' ' || innate, (attribute).description)
                                        ORDER BY number) || engine.template_of('ask_attribute/finish'))
    FROM game.attributes_of(who) WITH ORDINALITY AS own (attribute, innate, value, bought, number)
    WHERE (attribute).is_shown AND bought + game.room_to_buy(attribute, innate, bought) > 0
$$;

-- One turn of point-buy, which goes between a menu of attributes and the points for one. Those can be changed until
-- the player finishes. Returns the kind of the next question, or null.
CREATE OR REPLACE FUNCTION game.buy_attributes(who bigint, chosen text, points bigint) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    own record;
BEGIN
    IF chosen = '(finish)' THEN
        RETURN NULL;
    END IF;
    SELECT (attribute).entity_id, bought + least(game.unspent_points(who), game.room_to_buy(attribute, innate, bought))
               AS most
    INTO own FROM game.attributes_of(who) WHERE (attribute).name = chosen AND (attribute).is_shown;
    IF FOUND AND points IS NULL THEN
        RETURN game.ask(who, 'allot_points', 'number', message => 'ask_points', minimum => 0, maximum => own.most,
                        text => chosen, detail => chosen);
    ELSIF FOUND THEN
        INSERT INTO attribute_gains (entity_id, attribute_id, bought)
        VALUES (who, own.entity_id, least(points, own.most))
        ON CONFLICT (entity_id, attribute_id) DO UPDATE SET bought = excluded.bought;
        PERFORM game.derive_stats(ARRAY[who], fills => true);
    END IF;
    RETURN game.ask_for_attribute(who);
END $$;

-- Piles are named after the currency, and follow it when it changes.

-- A plural that the parser would not guess, such as "pence", is a noun of its own.
CREATE OR REPLACE FUNCTION engine.pile_nouns() RETURNS text[] LANGUAGE sql STABLE AS $$
    SELECT singular || ARRAY(SELECT word FROM unnest(plural) AS word
                             WHERE word NOT IN (SELECT unnest(ARRAY[own, game.plural_word(own)])
                                                FROM unnest(singular) AS own)) || '{money, pile}'::text[]
    FROM array_remove(string_to_array(game.fold(game.currency(false)), ' '), 'of') AS singular,
         array_remove(string_to_array(game.fold(game.currency(true)), ' '), 'of') AS plural
$$;

CREATE OR REPLACE FUNCTION engine.ship_pile_prefab() RETURNS void LANGUAGE sql AS $$
    SELECT engine.ship_prefab('coins', jsonb_build_object(
        'name', jsonb_build_object('name', 'some ' || game.currency(true)),
        'noun', jsonb_build_object('words', engine.pile_nouns()))
        || '{"pile": {}, "takeable": {}, "containable": {"size": 0}}')
$$;

-- "5 coins" or "some coins" in the present currency. Any other name, such as "a silver crown", stays.
CREATE OR REPLACE FUNCTION engine.renamed_pile(name text, old_word text, is_plural boolean) RETURNS text
LANGUAGE sql STABLE
RETURN CASE WHEN name = split_part(name, ' ', 1) || ' ' || old_word
                 AND name ~ CASE WHEN is_plural THEN '^(?!1 )(\d+|some) ' ELSE '^1 ' END
            THEN split_part(name, ' ', 1) || ' ' || game.currency(is_plural) ELSE name END;

-- The nouns of a pile that had all of the old currency's. It keeps those that are in its own name.
CREATE OR REPLACE FUNCTION engine.renamed_pile_nouns(words text[], old_nouns text[], name text) RETURNS text[]
LANGUAGE sql STABLE
RETURN CASE WHEN words @> old_nouns THEN ARRAY(
    SELECT word FROM unnest(words) AS word
    WHERE word <> ALL (old_nouns) OR (name !~ '^(\d+|some) ' AND word = ANY (string_to_array(game.fold(name), ' ')))
    EXCEPT SELECT unnest(engine.pile_nouns()) ORDER BY 1) || engine.pile_nouns() ELSE words END;

-- Definitions change too, or a zone's reset would bring the old name back.
CREATE OR REPLACE FUNCTION engine.rename_piles() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    is_many CONSTANT boolean := coalesce(NEW.message, OLD.message) = 'currency.many';
    old_word CONSTANT text := coalesce(OLD.actor, CASE WHEN is_many THEN 'coins' ELSE 'coin' END);
    old_nouns text[];
    pile_keys text[];
BEGIN
    IF coalesce(NEW.message, OLD.message) NOT LIKE 'currency.%' OR old_word = game.currency(is_many) THEN
        RETURN NULL;
    END IF;
    old_nouns := ARRAY(SELECT jsonb_array_elements_text(components #> '{noun, words}')
                       FROM engine.shipped_prefabs WHERE name = 'coins');
    pile_keys := ARRAY(SELECT key FROM engine.definitions WHERE component = 'pile');
    PERFORM engine.ship_pile_prefab();
    UPDATE name_components AS own SET name = engine.renamed_pile(own.name, old_word, is_many)
    FROM pile_components AS pile WHERE pile.entity_id = own.entity_id;
    UPDATE noun_components AS own SET words = engine.renamed_pile_nouns(own.words, old_nouns, named.name)
    FROM pile_components AS pile JOIN name_components AS named USING (entity_id) WHERE pile.entity_id = own.entity_id;
    UPDATE engine.definitions
    SET fields = fields || jsonb_build_object('name', engine.renamed_pile(fields ->> 'name', old_word, is_many))
    WHERE key = ANY (pile_keys) AND component = 'name' AND fields ? 'name';
    UPDATE engine.definitions
    SET fields = fields || jsonb_build_object('words', engine.renamed_pile_nouns(
        ARRAY(SELECT jsonb_array_elements_text(fields -> 'words')), old_nouns, engine.authored(key, 'name') ->> 'name'))
    WHERE key = ANY (pile_keys) AND component = 'noun' AND fields ? 'words';
    PERFORM engine.derive_from_name(key, entity_id) FROM engine.keys AS known WHERE known.key = ANY (pile_keys);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER piles_follow_the_currency AFTER INSERT OR UPDATE OR DELETE ON wording_components
FOR EACH ROW EXECUTE FUNCTION engine.rename_piles();

SELECT engine.ship_pile_prefab();

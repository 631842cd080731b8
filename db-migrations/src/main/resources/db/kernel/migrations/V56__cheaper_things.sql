-- This runs for every thing that is made. It gives what it did before, in fewer steps.
CREATE OR REPLACE FUNCTION game.plural_name(name text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    head text;
    noun text;
BEGIN
    IF name !~* '^an? ' THEN
        RETURN NULL;
    END IF;
    head := game.name_head(name);
    noun := nullif(split_part(split_part(head, ' ', -1), '-', -1), '');
    RETURN substr(left(head, -length(noun)), strpos(head, ' ') + 1) || game.plural_word(noun)
           || substr(name, length(head) + 1);
END $$;

-- The handles that a thing with these components would have, for 'noun' or 'adjective'.
CREATE FUNCTION engine.handles_in(parts jsonb, component text, plural boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
BEGIN
    RETURN game.handles(ARRAY(SELECT jsonb_array_elements_text(parts -> component -> 'words')), plural);
END $$;

-- So that a prefab can be matched to typed words as cheaply as a thing.
DELETE FROM engine.blueprints;
ALTER TABLE engine.blueprints
    ADD COLUMN nouns text
        GENERATED ALWAYS AS (engine.handles_in(parts, 'noun', false) || engine.handles_in(parts, 'noun', true)) STORED,
    ADD COLUMN adjectives text GENERATED ALWAYS AS (engine.handles_in(parts, 'adjective', false)) STORED;

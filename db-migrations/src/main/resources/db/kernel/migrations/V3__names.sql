-- These functions are here, and not in an R__ file, because stored columns are computed from them.
-- They are in PL/pgSQL, which keeps its plans from one statement to the next.

-- Lower-case words with no accents or punctuation, joined by single spaces. The parser folds typed words alike.
CREATE FUNCTION game.fold(words text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    IF octet_length(words) = length(words) THEN -- plain ASCII, for which this is three times as quick
        RETURN trim(regexp_replace(lower(replace(words, '''', '') COLLATE "C"), '[^a-z0-9]{2,}|[^a-z0-9 ]', ' ', 'g'));
    END IF;
    RETURN trim(regexp_replace(
        lower(regexp_replace(normalize(words, NFD), '[\u0300-\u036f''\u2018\u2019]', '', 'g')),
        '[\u0001-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u00bf\u2000-\u206f]+', ' ', 'g'));
END $$;

CREATE FUNCTION game.plural_word(word text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    RETURN CASE
        WHEN word ~* '(sheep|deer|fish|moose|swine|trout|salmon|folk|craft)$' THEN word
        WHEN word ~* '(human|shaman|talisman|caiman|ottoman|german|^roman|^norman|mongoose)$' THEN word || 's'
        WHEN word ~* '(stomach|(mon|patri|matri|olig|hier)arch|epoch|eunuch|^loch|lowlife|gulf)$' THEN word || 's'
        WHEN word ~* '(quiz|fez|whiz)$' THEN word || 'zes'
        WHEN word ~* 'man$' THEN left(word, -2) || 'en'
        WHEN word ~* 'child$' THEN word || 'ren'
        WHEN word ~* '^ox$' THEN word || 'en'
        WHEN word ~* '^person$' THEN left(word, 2) || 'ople'
        WHEN word ~* '(mouse|^louse|woodlouse)$' THEN left(word, -4) || 'ice'
        WHEN word ~* '(foot|tooth|goose)$' THEN regexp_replace(word, 'oo(t|th|se)$', 'ee\1')
        WHEN word ~* '(knife|wife|life)$' THEN left(word, -2) || 'ves'
        WHEN word ~* '(lf|loaf|leaf|sheaf|thief|arf|hoof)$' THEN left(word, -1) || 'ves'
        WHEN word ~* '(s|x|z|ch|sh|potato|tomato|hero|echo)$' THEN word || 'es'
        WHEN word ~* '[^aeiou]y$' THEN left(word, -1) || 'ies'
        ELSE word || 's'
    END;
END $$;

-- A name up to the word that it is about: "a green bottle" of "a green bottle of water".
CREATE FUNCTION game.name_head(name text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    RETURN regexp_replace(name, '(,| \(|(?<!^an?|^the|^some) '
                                '(of|with|in|on|from|for|to|the|named|called|marked|labell?ed|full of) ).*$', '', 'i');
END $$;

-- "green bottles of water" from "a green bottle of water". Null for a name that cannot be counted.
CREATE FUNCTION game.plural_name(name text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    RETURN CASE WHEN name ~* '^an? ' THEN
        regexp_replace(game.name_head(name), '^\S+ |[^ -]+$', '', 'g')
            || game.plural_word(substring(game.name_head(name) FROM '[^ -]+$'))
            || substr(name, length(game.name_head(name)) + 1)
    END;
END $$;

-- Folded words with a space on either side of each, so that LIKE can match words and their beginnings.
CREATE FUNCTION game.handles(words text[], plural boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    RETURN (SELECT ' ' || coalesce(string_agg(CASE WHEN plural THEN game.plural_word(word) ELSE word END, ' '), '')
                   || ' '
            FROM unnest(words) AS phrase, string_to_table(game.fold(phrase), ' ') AS word);
END $$;

CREATE TABLE name_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name       text NOT NULL CONSTRAINT name_is_1_to_200_characters CHECK (length(trim(name)) BETWEEN 1 AND 200),
    plural     text,
    is_plural  boolean NOT NULL DEFAULT false,
    pronoun    text NOT NULL DEFAULT 'it'
                   CONSTRAINT pronoun_is_it_he_she_or_they CHECK (pronoun IN ('it', 'he', 'she', 'they')),
    counted_as text GENERATED ALWAYS AS (coalesce(plural, game.plural_name(name))) STORED
);
COMMENT ON COLUMN name_components.name IS 'With its article, if it takes one: `a flour sack`, `some water`, `Ann`.';
COMMENT ON COLUMN name_components.plural IS 'What follows a number, where the rules of English guess wrong: `cacti`.';
COMMENT ON COLUMN name_components.is_plural IS 'Whether the name takes "are", as `some boots` does.';
COMMENT ON COLUMN name_components.pronoun IS '`it`, `he`, `she` or `they`.';

CREATE TABLE description_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    text      text NOT NULL DEFAULT ''
);
COMMENT ON COLUMN description_components.text IS 'What `examine` shows.';

CREATE TABLE noun_components (
    entity_id      bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    words          text[] NOT NULL DEFAULT '{}',
    handles        text GENERATED ALWAYS AS (game.handles(words, plural => false)) STORED,
    plural_handles text GENERATED ALWAYS AS (game.handles(words, plural => true)) STORED
);
COMMENT ON COLUMN noun_components.words IS 'In the singular. Letter case and accents do not matter.';

CREATE TABLE adjective_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    words     text[] NOT NULL DEFAULT '{}',
    handles   text GENERATED ALWAYS AS (game.handles(words, plural => false)) STORED
);
COMMENT ON COLUMN adjective_components.words IS 'Letter case and accents do not matter.';

INSERT INTO components (name, table_name, description) VALUES
    ('name', 'name_components', 'What messages call it. Players never notice an entity that has no name.'),
    ('description', 'description_components', 'What a closer look reveals.'),
    ('noun', 'noun_components', 'The words that players type for it.'),
    ('adjective', 'adjective_components', 'The words that tell it from others with the same noun.');

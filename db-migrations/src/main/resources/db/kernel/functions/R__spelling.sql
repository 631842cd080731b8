-- Suggestions for misspelt names.

-- How many letters must be added, dropped, changed or swapped with a neighbour to make one word the other.
CREATE OR REPLACE FUNCTION engine.edit_distance(one text, other text) RETURNS integer
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
    a CONSTANT text[] := string_to_array(one, NULL);
    b CONSTANT text[] := string_to_array(other, NULL);
    -- Element j + 1 of a row is the distance to the first j letters of b.
    this_row integer[] := ARRAY(SELECT generate_series(0, cardinality(b)));
    last_row integer[];
    row_before integer[];
BEGIN
    FOR i IN 1..cardinality(a) LOOP
        row_before := last_row;
        last_row := this_row;
        this_row := ARRAY[i];
        FOR j IN 1..cardinality(b) LOOP
            this_row[j + 1] := least(this_row[j] + 1, last_row[j + 1] + 1, last_row[j] + (a[i] <> b[j])::integer,
                                     CASE WHEN a[i] = b[j - 1] AND a[i - 1] = b[j] THEN row_before[j - 1] + 1 END);
        END LOOP;
    END LOOP;
    RETURN this_row[cardinality(b) + 1];
END $$;

-- The closest spelling, whatever its case, or null if none is close. Of a long list, only the hundred that share most
-- pairs of letters with the word are measured.
CREATE OR REPLACE FUNCTION engine.nearest(word text, among text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT SET jit = off AS $$
DECLARE
    wanted CONSTANT text := game.lower(left(word, 200));
    tolerance CONSTANT integer := least(3, 1 + length(wanted) / 5);
    pairs CONSTANT text[] := ARRAY(SELECT substr(wanted, n, 2) FROM generate_series(1, length(wanted) - 1) AS n);
BEGIN
    RETURN (
        SELECT name
        FROM (SELECT name FROM unnest(among) AS name, game.lower(name) AS lowered
              WHERE abs(length(name) - length(wanted)) <= tolerance
              ORDER BY (SELECT count(*) FROM unnest(pairs) AS pair WHERE strpos(lowered, pair) > 0) DESC,
                       name COLLATE "C"
              LIMIT 100) AS likely,
             engine.edit_distance(wanted, game.lower(name)) AS distance
        WHERE distance <= tolerance AND distance < length(wanted)
        ORDER BY distance, name COLLATE "C" LIMIT 1);
END $$;

-- A hint for an error: the nearest name if there is one, or else the given advice.
CREATE OR REPLACE FUNCTION engine.suggestion(word text, among text[], otherwise text DEFAULT 'Check its spelling.')
RETURNS text LANGUAGE sql IMMUTABLE
RETURN coalesce('Did you mean ' || quote_literal(engine.nearest(word, among)) || '?', otherwise);

-- Keeps ownership_changes within its limits.

CREATE OR REPLACE FUNCTION engine.count_history(most integer) RETURNS void LANGUAGE sql AS $$
    WITH fresh AS (
        SELECT party, count(*) AS entries, max(id) AS last_id
        FROM (SELECT entry.id, coalesce(entry.from_owner, entry.to_owner, 0) AS party FROM ownership_changes AS entry
              WHERE entry.id > (SELECT up_to_id FROM engine.history_counted WHERE only_row)
              ORDER BY entry.id LIMIT count_history.most) AS uncounted
        GROUP BY party
    ),
    counted AS (
        INSERT INTO engine.history_counts AS known SELECT party, entries FROM fresh
        ON CONFLICT (party) DO UPDATE SET entries = known.entries + excluded.entries
    )
    UPDATE engine.history_counted AS total SET up_to_id = last_id, entries = total.entries + added
    FROM (SELECT max(last_id) AS last_id, sum(entries) AS added FROM fresh HAVING count(*) > 0) AS sums
    WHERE only_row
$$;

CREATE OR REPLACE FUNCTION engine.uncount_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM engine.history_counts;
        UPDATE engine.history_counted SET up_to_id = 0, entries = 0;
    ELSIF EXISTS (SELECT FROM old_rows) THEN
        WITH gone AS (
            SELECT coalesce(from_owner, to_owner, 0) AS whose, count(*) AS fewer
            FROM (SELECT id, from_owner, to_owner FROM old_rows) AS entry
            WHERE id <= (SELECT up_to_id FROM engine.history_counted WHERE only_row) GROUP BY 1
        ),
        uncounted AS (
            UPDATE engine.history_counts SET entries = greatest(entries - fewer, 0) FROM gone WHERE party = whose
        )
        UPDATE engine.history_counted SET entries = greatest(entries - (SELECT coalesce(sum(fewer), 0) FROM gone), 0)
        WHERE only_row;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER counts_follow_deletions AFTER DELETE ON ownership_changes
REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION engine.uncount_history();
CREATE OR REPLACE TRIGGER counts_follow_truncation AFTER TRUNCATE ON ownership_changes
FOR EACH STATEMENT EXECUTE FUNCTION engine.uncount_history();

-- Deletes up to `most` entries. Where there are too many, a party that has over a tenth of the limit loses its oldest
-- first. Otherwise it is the oldest of all that go.
CREATE OR REPLACE FUNCTION game.trim_history(most integer) RETURNS void LANGUAGE plpgsql AS $$
<<trimming>>
DECLARE
    limits CONSTANT game.history_rules := (SELECT rules FROM game.history_rules AS rules);
    surplus bigint;
    largest engine.history_counts;
BEGIN
    PERFORM engine.count_history(10 * most);
    surplus := (SELECT entries - limits.most_entries FROM engine.history_counted WHERE only_row);
    SELECT * INTO largest FROM engine.history_counts WHERE entries > limits.most_entries / 10
    ORDER BY entries DESC LIMIT 1;
    IF surplus > 0 AND FOUND THEN
        DELETE FROM ownership_changes AS doomed WHERE doomed.id = ANY (ARRAY(
            SELECT entry.id FROM ownership_changes AS entry
            WHERE coalesce(entry.from_owner, entry.to_owner, 0) BETWEEN largest.party AND largest.party
            ORDER BY coalesce(entry.from_owner, entry.to_owner, 0), entry.id
            LIMIT least(trim_history.most, trimming.surplus, largest.entries - limits.most_entries / 10)
            FOR UPDATE SKIP LOCKED));
        surplus := 0;
    END IF;
    IF surplus <= 0
       AND (SELECT entry.at >= limits.cutoff FROM ownership_changes AS entry ORDER BY entry.id LIMIT 1) THEN
        RETURN;
    END IF;
    DELETE FROM ownership_changes AS doomed WHERE doomed.id = ANY (ARRAY(
        SELECT id FROM (SELECT id, at, row_number() OVER (ORDER BY id) AS nth
                        FROM (SELECT entry.id, entry.at FROM ownership_changes AS entry ORDER BY entry.id
                              LIMIT trim_history.most FOR UPDATE SKIP LOCKED) AS oldest) AS numbered
        WHERE nth <= trimming.surplus OR at < limits.cutoff));
END $$;

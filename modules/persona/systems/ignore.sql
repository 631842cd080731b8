WITH attempts AS (
    SELECT actor, other.character_id AS target, detail, names,
           CASE WHEN detail = '' THEN CASE kind WHEN 'ignore' THEN 'ignored_listed' ELSE 'nobody_to_unignore' END
                WHEN other.character_id IS NULL THEN 'nobody_to_ignore'
                WHEN kind = 'unignore' THEN CASE WHEN is_ignored THEN 'no_longer_ignoring' ELSE 'not_ignoring' END
                WHEN other.character_id = actor THEN 'ignoring_self'
                WHEN cardinality(names) >= 100 AND NOT is_ignored THEN 'ignoring_too_many'
                ELSE 'now_ignoring'
           END AS result
    FROM batch
    LEFT JOIN accounts AS other ON game.lower(name) = detail,
    LATERAL (SELECT array_agg(ignored.name ORDER BY ignored.name) AS names,
                    bool_or(ignored_id = other.character_id) AS is_ignored
             FROM ignorings JOIN accounts AS ignored ON ignored.character_id = ignored_id
             WHERE ignorings.character_id = actor) AS own
),
begun AS (
    INSERT INTO ignorings SELECT actor, target FROM attempts WHERE result = 'now_ignoring' ON CONFLICT DO NOTHING
),
ended AS (
    DELETE FROM ignorings USING attempts
    WHERE character_id = actor AND ignored_id = target AND result = 'no_longer_ignoring'
)
SELECT result AS kind, actor, target, detail, names, CASE WHEN names IS NULL THEN 'nobody' END AS variant FROM attempts

-- Stores the rows that systems failed on: at most 1,000 for each entity and system, so none crowds out the others.
WITH failed AS (
    SELECT *, row_number() OVER (PARTITION BY system, coalesce(actor, object) ORDER BY number) AS nth
    FROM unnest(?::text[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[], ?::text[], ?::text[],
                ?::text[], ?::text[], ?::bigint[])
        WITH ORDINALITY AS failed (kind, actor, object, target, amount, text, detail, system, error, failures, number)
),
tick (now_ms) AS (
    SELECT ?::bigint
),
counted AS MATERIALIZED (
    SELECT *, coalesce(failures, 0)::integer + num_nonnulls(error) AS failures_now,
           nth + (SELECT count(*) FROM engine.failed_rows AS older
                  WHERE older.system = failed.system
                    AND coalesce(older.actor, older.object) = coalesce(failed.actor, failed.object)) <= 1000 AS has_room
    FROM failed
),
stored AS (
    INSERT INTO engine.failed_rows AS known
        (system, kind, actor, object, target, amount, text, detail, error, failures, retry_ms)
    SELECT system, kind, actor, object, target, amount, text, detail, error, failures_now,
           now_ms + engine.retry_delay_ms(failures_now)
    FROM counted, tick WHERE has_room
    ORDER BY number
    ON CONFLICT (system, object) WHERE kind = '' DO UPDATE
    SET error = excluded.error, failed_at = excluded.failed_at, failures = known.failures + 1,
        retry_ms = (SELECT now_ms FROM tick) + engine.retry_delay_ms(known.failures + 1)
)
SELECT system, coalesce(actor, object) AS subject, count(*) FROM counted WHERE NOT has_room GROUP BY 1, 2

-- The outbox of HTTP posts. docs/modules/posts.md describes it. No error here may repeat a URL.

CREATE OR REPLACE FUNCTION world.endpoint(name text, url text) RETURNS text LANGUAGE plpgsql AS $$
#variable_conflict use_variable
BEGIN
    PERFORM engine.keep_sql_from_play(NULL, 'endpoint/' || name);
    IF (name ~ '^[a-z][a-z0-9_]{0,49}$') IS NOT true THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'the name of an endpoint has up to 50 small letters, digits and underscores';
    ELSIF url IS NULL THEN
        DELETE FROM engine.endpoints AS own WHERE own.name = name;
    ELSIF length(url) > 2000
          OR url !~ '^https?://([a-zA-Z0-9.-]+|\[[0-9a-fA-F:.]+\])(:\d{1,5})?'
                    '([/?]([!$&-;=?-Z_a-z~]|%[0-9a-fA-F]{2})*)?$'
    THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the endpoint %L has a bad URL', name),
            HINT = 'It begins with https:// or http://, and has up to 2,000 characters and no spaces or user name.';
    ELSIF (SELECT count(*) FROM engine.endpoints AS other WHERE other.name <> name) >= 50 THEN
        RAISE program_limit_exceeded USING MESSAGE = 'a game may have 50 endpoints';
    ELSE
        INSERT INTO engine.endpoints AS own VALUES (name, url)
        ON CONFLICT ON CONSTRAINT endpoints_pkey DO UPDATE SET url = excluded.url, not_before = DEFAULT, failures = 0
        WHERE own.url <> excluded.url;
        NOTIFY rowan_posts;
    END IF;
    RETURN name;
END $$;

CREATE OR REPLACE FUNCTION world.retry_endpoint(name text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    UPDATE engine.endpoints AS own SET not_before = DEFAULT, failures = 0
    WHERE own.url = (SELECT other.url FROM engine.endpoints AS other WHERE other.name = retry_endpoint.name);
    IF NOT FOUND THEN
        RAISE undefined_object USING MESSAGE = format('there is no endpoint %L', name);
    END IF;
    NOTIFY rowan_posts;
    RETURN name;
END $$;

CREATE OR REPLACE VIEW world.endpoints AS
SELECT name, (SELECT count(*) FROM engine.posts WHERE endpoint = name) AS waiting, sent, dropped,
       not_before = 'infinity' AS is_stopped, failures, last_error, last_failure
FROM engine.endpoints;

-- Queues each body for the endpoint of the same number, and returns how many fitted. An unknown endpoint gets nothing.
CREATE OR REPLACE FUNCTION game.post(endpoints text[], bodies jsonb[]) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    max_waiting CONSTANT integer := 1000;
    max_bytes CONSTANT integer := 65536;
    queued integer;
BEGIN
    WITH given AS (
        SELECT endpoint, body::text AS body, number, octet_length(body::text) <= max_bytes AS is_small
        FROM unnest(endpoints, bodies) WITH ORDINALITY AS given (endpoint, body, number) WHERE body IS NOT NULL
    ),
    room AS MATERIALIZED (
        SELECT name AS endpoint, max_waiting - waiting AS free FROM world.endpoints WHERE name = ANY (post.endpoints)
    ),
    judged AS (
        SELECT *, is_small AND row_number() OVER (PARTITION BY endpoint, is_small ORDER BY number) <= free AS fits
        FROM given JOIN room USING (endpoint)
    ),
    counted AS (
        UPDATE engine.endpoints AS own
        SET dropped = own.dropped + lost, last_failure = now(),
            last_error = CASE WHEN NOT are_small THEN 'a post was too large'
                              WHEN own.failures = 0 THEN 'the outbox was full' ELSE own.last_error END
        FROM (SELECT endpoint, count(*) AS lost, bool_and(is_small) AS are_small FROM judged WHERE NOT fits
              GROUP BY endpoint) AS losses
        WHERE own.name = endpoint
    )
    INSERT INTO engine.posts (endpoint, body) SELECT endpoint, body FROM judged WHERE fits ORDER BY number;
    GET DIAGNOSTICS queued = ROW_COUNT;
    NOTIFY rowan_posts;
    RETURN queued;
END $$;

CREATE OR REPLACE FUNCTION game.discard_posts(endpoints text[]) RETURNS void LANGUAGE sql AS $$
    DELETE FROM engine.posts WHERE endpoint = ANY (endpoints)
$$;

-- The oldest post for each URL, and how long it must still wait. `lane` stands for the URL.
CREATE OR REPLACE FUNCTION engine.next_posts()
RETURNS TABLE (id bigint, endpoint text, lane text, url text, body text, wait_ms bigint) LANGUAGE sql AS $$
    WITH expired AS (DELETE FROM engine.posts WHERE queued_at < now() - interval '1 day' RETURNING endpoint)
    UPDATE engine.endpoints AS own SET dropped = own.dropped + lost
    FROM (SELECT endpoint, count(*) AS lost FROM expired GROUP BY endpoint) AS losses WHERE own.name = losses.endpoint;

    SELECT DISTINCT ON (own.url) first.id, own.name, md5(own.url), own.url, first.body,
           ceil(1000 * extract(epoch FROM greatest(own.not_before, now()) - now()))::bigint
    FROM engine.endpoints AS own,
         LATERAL (SELECT * FROM engine.posts WHERE posts.endpoint = own.name ORDER BY posts.id LIMIT 1) AS first
    WHERE own.not_before < 'infinity' ORDER BY own.url, first.id
$$;

-- Records a reply, and returns whether its error is a new one. `outcome` is a name of Reply.Outcome in Java.
CREATE OR REPLACE FUNCTION engine.finish_post(post bigint, lane text, outcome text, wait_ms bigint, error text)
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    own engine.endpoints;
    backoff_ms bigint;
BEGIN
    SELECT * INTO own FROM engine.endpoints WHERE name = (SELECT endpoint FROM engine.posts WHERE id = post);
    DELETE FROM engine.posts WHERE id = post AND outcome IN ('SENT', 'REJECTED');
    backoff_ms := CASE WHEN outcome = 'RETRY' AND wait_ms = 0 THEN 1000 * 2 ^ least(own.failures, 9) ELSE wait_ms END;
    UPDATE engine.endpoints
    SET not_before = CASE outcome WHEN 'STOP' THEN 'infinity' ELSE now() + backoff_ms * interval '1 ms' END,
        sent = sent + (name = own.name AND outcome = 'SENT')::integer,
        dropped = dropped + (name = own.name AND outcome = 'REJECTED')::integer,
        failures = CASE outcome WHEN 'SENT' THEN 0 ELSE least(failures + 1, 1000000000) END,
        last_error = coalesce(error, last_error),
        last_failure = CASE WHEN error IS NULL THEN last_failure ELSE now() END
    WHERE md5(url) = lane AND own.name IS NOT NULL;
    RETURN error IS NOT NULL AND (own.failures = 0 OR own.last_error <> error) IS true;
END $$;

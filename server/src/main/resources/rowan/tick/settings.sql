-- The session settings of the tick's connection.

-- Every statement goes from a small batch through indexes, so one plan of nested loops serves all batch sizes.
SET plan_cache_mode = force_generic_plan;
SET jit = off;
SET max_parallel_workers_per_gather = 0;
SET random_page_cost = 1.1;
SET enable_seqscan = off;
SET enable_bitmapscan = off;
SET enable_hashjoin = off;
SET enable_mergejoin = off;
SET enable_memoize = off;

-- Every player waits this long each time that the tick tries a locked row.
SET lock_timeout = '10ms';

-- Override the server's defaults: commits wait for disk and replica, and each statement sees the latest commits.
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') IN ('off', 'local');
SET default_transaction_isolation = 'read committed';
SET client_min_messages = warning;

-- Stops the tick from storing SQL in the rule tables: see engine.keep_sql_from_play.
SET rowan.in_play = on;

-- The world's lock is freed within a minute of this machine vanishing.
SET tcp_keepalives_idle = 30;
SET tcp_keepalives_interval = 10;
SET tcp_keepalives_count = 3;

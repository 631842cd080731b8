-- The first statements of each of a server's connections other than the tick's. See Fence.java.
BEGIN;
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') IN ('off', 'local');

-- The epoch is read after the lock is held, whatever isolation the database defaults to.
SELECT pg_advisory_lock_shared(:lock);
COMMIT;

DO $$
BEGIN
    IF to_regclass('engine.clock') IS NOT NULL THEN
        IF (SELECT epoch FROM engine.clock) <> :epoch THEN
            RAISE 'another server has taken over this world' USING ERRCODE = 'RW002';
        END IF;
    END IF;
END $$

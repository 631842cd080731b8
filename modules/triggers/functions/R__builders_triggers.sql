-- The kernel calls this with all the fields of a trigger that a builder has edited.
CREATE OR REPLACE FUNCTION engine.vet_trigger(builder bigint, key text, fields jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF coalesce(fields ->> 'subject', '') = '' AND NOT game.may_build(builder, NULL) THEN
        PERFORM engine.refuse('not_granted', 'A trigger needs a subject in your zones, or it would fire everywhere.');
    END IF;
END $$;

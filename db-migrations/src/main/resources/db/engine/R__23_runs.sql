-- The server calls this before it runs the operator's files, with the names of them all and of those that will run.
CREATE OR REPLACE FUNCTION engine.begin_run(present text[], pending text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE engine.files SET is_missing = NOT is_missing WHERE is_missing = (engine.source_name(source) = ANY (present));
    UPDATE engine.files SET ran_at = now() WHERE engine.source_name(source) = ANY (pending);
END $$;

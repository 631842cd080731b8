-- What `rowan reset` gives the account's new character.
CREATE OR REPLACE FUNCTION engine.calling_name(body bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (game.calling_of(body)).name;
END $$;

CREATE TABLE engine.player_limits (
    is_only_row  boolean PRIMARY KEY DEFAULT true CONSTRAINT player_limits_are_one_row CHECK (is_only_row),
    most_letters integer NOT NULL DEFAULT 50,
    most_aliases integer NOT NULL DEFAULT 100
);
COMMENT ON TABLE engine.player_limits IS 'Set at each start, from --max-letters and --max-aliases.';

INSERT INTO engine.player_limits DEFAULT VALUES;

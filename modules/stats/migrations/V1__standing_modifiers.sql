-- What other modules add to a stat until they say otherwise. Combat counts it as it does a timed effect.
CREATE TABLE game.standing_modifiers (
    bearer_id bigint REFERENCES engine.creature_entities ON DELETE CASCADE,
    stat      text, -- a name in game.stats
    module    text,
    amount    numeric NOT NULL CONSTRAINT amount_is_within_a_million CHECK (amount BETWEEN -1e6 AND 1e6),
    PRIMARY KEY (bearer_id, stat, module)
);

CREATE TRIGGER with_group_of_bearer_id BEFORE INSERT OR UPDATE OF bearer_id ON game.standing_modifiers
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('creature', 'bearer_id');

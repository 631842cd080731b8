-- Players whose room was deleted under them, and who have yet to be told.
CREATE TABLE engine.displaced_players (
    entity_id bigint PRIMARY KEY REFERENCES online_components ON DELETE CASCADE
);

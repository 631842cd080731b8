-- What other modules show in a room's description for now. The room's own stays as it was written.
CREATE TABLE game.room_texts (
    entity_id bigint REFERENCES room_components ON DELETE CASCADE,
    module    text,
    instead   text, -- replaces the description
    added     text, -- follows it
    PRIMARY KEY (entity_id, module)
);

-- The rooms that a player has stood in and could see, from which their maps are drawn.
CREATE TABLE game.seen_rooms (
    viewer_id bigint REFERENCES entities ON DELETE CASCADE,
    room_id   bigint REFERENCES room_components ON DELETE CASCADE,
    PRIMARY KEY (viewer_id, room_id)
);
CREATE INDEX seen_by_room ON game.seen_rooms (room_id);

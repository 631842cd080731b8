-- A viewer is a player, and so is in its group already. Checking that was the largest cost of a first visit.
DROP TRIGGER with_group_of_viewer_id ON game.seen_rooms;

ALTER TABLE engine.component_rules ADD COLUMN copied_with text;

CREATE TABLE game.zone_copies (
    entity_id  bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    zone       text NOT NULL,
    owner_id   bigint REFERENCES engine.other_entities ON DELETE SET NULL,
    state      text NOT NULL DEFAULT 'queued' CHECK (state IN ('queued', 'making', 'filling', 'ready', 'clearing')),
    fill_by_ms bigint
);
CREATE UNIQUE INDEX one_zone_copy_per_owner ON game.zone_copies (owner_id, zone) WHERE state <> 'clearing';
CREATE INDEX zone_copy_by_owner ON game.zone_copies (owner_id);
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON game.zone_copies
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
CREATE TRIGGER with_group_of_owner_id BEFORE INSERT OR UPDATE OF owner_id ON game.zone_copies
FOR EACH ROW WHEN (NEW.owner_id IS NOT NULL) EXECUTE FUNCTION engine.add_to_group('other', 'owner_id');
COMMENT ON TABLE game.zone_copies IS 'Private copies of zones.';
COMMENT ON COLUMN game.zone_copies.owner_id IS 'The player whose it is. Those who travel with them share it.';
COMMENT ON COLUMN game.zone_copies.fill_by_ms IS 'When it stops waiting for modules to fill it.';

CREATE TABLE game.zone_copy_members (
    key       text NOT NULL,
    copy_id   bigint NOT NULL REFERENCES game.zone_copies ON DELETE CASCADE,
    entity_id bigint UNIQUE REFERENCES copy_components ON DELETE SET NULL,
    PRIMARY KEY (key, copy_id)
);
CREATE INDEX member_by_zone_copy ON game.zone_copy_members (copy_id, entity_id);
COMMENT ON TABLE game.zone_copy_members IS 'What each key means in a copy of its zone.';
COMMENT ON COLUMN game.zone_copy_members.entity_id IS 'Null once destroyed: the key then means nothing in that copy.';

-- The components that a copy has yet to be given.
CREATE TABLE engine.zone_copy_parts (
    copy_id   bigint NOT NULL REFERENCES game.zone_copies ON DELETE CASCADE,
    turn      integer NOT NULL,
    stage     integer NOT NULL,
    key       text NOT NULL,
    component text NOT NULL,
    PRIMARY KEY (copy_id, turn)
);

-- What is present in each room of a copy. engine.presences goes by key, so it serves only the original.
CREATE TABLE engine.copied_presences (
    room_id   bigint NOT NULL REFERENCES room_components ON DELETE CASCADE,
    entity_id bigint NOT NULL REFERENCES presence_components ON DELETE CASCADE,
    PRIMARY KEY (room_id, entity_id)
);
CREATE INDEX copied_presence_by_entity ON engine.copied_presences (entity_id);

CREATE TABLE notable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    text      text NOT NULL
);
COMMENT ON COLUMN notable_components.text IS 'A whole sentence. Several things with the same one are counted instead.';

CREATE TABLE scenery_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE presence_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    places    text[] NOT NULL DEFAULT '{}'
);
COMMENT ON COLUMN presence_components.places IS 'Keys of rooms (`mill/yard`), or names of whole zones (`mill`).';

-- presence_components, indexed by place.
CREATE TABLE engine.presences (
    place     text,
    entity_id bigint REFERENCES presence_components ON DELETE CASCADE,
    PRIMARY KEY (place, entity_id)
);
CREATE INDEX presence_by_entity ON engine.presences (entity_id);

CREATE TABLE readable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    text      text NOT NULL DEFAULT ''
);
COMMENT ON COLUMN readable_components.text IS 'What `read` shows.';

CREATE TABLE brief_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

INSERT INTO components (name, table_name, description) VALUES
    ('notable', 'notable_components', 'It has a line of its own in the room, instead of a place in the list.'),
    ('scenery', 'scenery_components', 'It is left out of the room''s list, but can be examined and used.'),
    ('presence', 'presence_components', 'One thing, with one state, in several rooms. It cannot be carried.'),
    ('readable', 'readable_components', 'It has writing on it.'),
    ('brief', 'brief_components', 'A player who sees no description on walking into a room.');

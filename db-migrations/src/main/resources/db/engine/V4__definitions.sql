-- What content has defined, kept apart from the entities that play moves about.
-- A "source" is one file, or all calls made outside files. Sources sort by precedence: see engine.source().

CREATE TABLE engine.keys (
    key        text PRIMARY KEY,
    entity_id  bigint UNIQUE REFERENCES entities ON DELETE SET NULL, -- null once destroyed or removed
    defined_by text COLLATE "C", -- the highest source that defines it; null while only mentioned, or once removed
    removed_by text COLLATE "C"  -- the highest source that has removed it; sources below that no longer count
);

CREATE TABLE engine.definitions (
    key           text NOT NULL REFERENCES engine.keys ON DELETE CASCADE,
    component     text NOT NULL REFERENCES components (name) ON DELETE CASCADE ON UPDATE CASCADE,
    source        text COLLATE "C" NOT NULL,
    fields        jsonb, -- null when this source detaches the component
    starts_afresh boolean NOT NULL DEFAULT false, -- it has been detached here, so lower sources no longer count
    PRIMARY KEY (key, component, source)
);

-- Keys that were used before being defined. Each row is checked and deleted when its transaction commits.
CREATE TABLE engine.expectations (
    key          text PRIMARY KEY,
    must_be_room boolean NOT NULL,
    file         text
);

CREATE TABLE engine.start_rooms (
    source text COLLATE "C" PRIMARY KEY,
    key    text NOT NULL REFERENCES engine.keys ON DELETE CASCADE
);

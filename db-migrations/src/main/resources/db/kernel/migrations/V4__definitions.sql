-- What content has defined, kept apart from the entities that play moves about.
-- A "source" is one file, or all calls made outside files. Sources sort by precedence: see engine.source().

CREATE TABLE engine.keys (
    key        text PRIMARY KEY,
    entity_id  bigint UNIQUE REFERENCES entities ON DELETE SET NULL, -- null once destroyed or removed
    defined_by text COLLATE "C", -- the highest source that defines it; null while only mentioned, or once removed
    removed_by text COLLATE "C"  -- the highest source that has removed it; sources below that no longer count
);

-- The latest run of each R file of the operator's. What a file said at any other time, it has stopped saying.
CREATE TABLE engine.files (
    source       text COLLATE "C" PRIMARY KEY,
    first_ran_at timestamptz NOT NULL DEFAULT now(),
    ran_at       timestamptz NOT NULL DEFAULT now(),
    is_missing   boolean NOT NULL DEFAULT false -- it has been renamed or deleted
);

-- Has a row while the operator's files are being run, for the sake of a trigger that fires at commit.
CREATE TABLE engine.runs (began_at timestamptz PRIMARY KEY DEFAULT clock_timestamp());

-- Orders the calls of one source.
CREATE SEQUENCE engine.turns;

-- Whether each source has defined or removed a key. The key's own row follows from these: see engine.settle().
CREATE TABLE engine.declarations (
    key         text NOT NULL REFERENCES engine.keys ON DELETE CASCADE,
    source      text COLLATE "C" NOT NULL,
    is_declared boolean NOT NULL,
    removed_at  bigint, -- the turn of this source's last removal
    said_at     timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (key, source)
);

CREATE TABLE engine.definitions (
    key           text NOT NULL REFERENCES engine.keys ON DELETE CASCADE,
    component     text NOT NULL REFERENCES components (name) ON DELETE CASCADE ON UPDATE CASCADE,
    source        text COLLATE "C" NOT NULL,
    fields        jsonb, -- null when this source detaches the component
    starts_afresh boolean NOT NULL DEFAULT false, -- it has been detached here, so lower sources no longer count
    said_at       timestamptz NOT NULL DEFAULT now(),
    lapsed        jsonb NOT NULL DEFAULT '{}', -- the fields that were left out at that time, and keep their values
    PRIMARY KEY (key, component, source)
);
CREATE INDEX definitions_by_place ON engine.definitions ((fields ->> 'holder_id')) WHERE fields ? 'holder_id';

-- The arguments that each source has given to world.exit, by the key of the outward portal.
CREATE TABLE engine.exit_calls (
    portal    text NOT NULL,
    source    text COLLATE "C" NOT NULL,
    turn      bigint NOT NULL,
    arguments jsonb NOT NULL,
    said_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (portal, source)
);

-- Those calls laid over each other. An exit claims one portal or two, and a portal follows its highest claim.
CREATE TABLE engine.exits (
    portal        text PRIMARY KEY,
    room          text NOT NULL,
    direction     text NOT NULL,
    destination   text NOT NULL,
    back          text, -- null for a one-way exit
    return_portal text,
    enabled       boolean,
    source        text COLLATE "C" NOT NULL,
    turn          bigint NOT NULL
);
CREATE INDEX exits_by_room ON engine.exits (room);
CREATE INDEX exits_by_destination ON engine.exits (destination);
CREATE INDEX exits_by_return_portal ON engine.exits (return_portal);

-- Keys that were used before being defined. Each row is checked and deleted when its transaction commits.
CREATE TABLE engine.expectations (
    key          text PRIMARY KEY,
    must_be_room boolean NOT NULL,
    file         text,
    unfinished   text[] NOT NULL DEFAULT '{}' -- components that wait for the rest of their fields
);

CREATE TABLE engine.start_rooms (
    source  text COLLATE "C" PRIMARY KEY,
    key     text NOT NULL REFERENCES engine.keys ON DELETE CASCADE,
    said_at timestamptz NOT NULL DEFAULT now()
);

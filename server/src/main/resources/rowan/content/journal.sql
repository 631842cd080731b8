-- What a backup needs in order to make the schema again. These tables are part of the backup format: a release that
-- changes them must still load the rows of earlier ones.
CREATE SCHEMA IF NOT EXISTS migrations;

CREATE TABLE IF NOT EXISTS migrations.setup (world text NOT NULL, finished boolean NOT NULL);

-- Each release of Rowan that has migrated this database.
CREATE TABLE IF NOT EXISTS migrations.releases (version text PRIMARY KEY);

-- The latest text of every file that has run, and each earlier text that shaped the schema.
CREATE TABLE IF NOT EXISTS migrations.texts (
    position      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    ran_at        timestamptz NOT NULL DEFAULT now(),
    layer         text NOT NULL,
    name          text NOT NULL,
    shapes_schema boolean NOT NULL,
    text          text NOT NULL
);
CREATE INDEX IF NOT EXISTS texts_by_name ON migrations.texts (name);

-- The rows of objects.sql that migrations have made, as they left them.
CREATE TABLE IF NOT EXISTS migrations.objects (
    kind   text,
    name   text,
    writer text NOT NULL,
    digest text NOT NULL,
    PRIMARY KEY (kind, name)
);

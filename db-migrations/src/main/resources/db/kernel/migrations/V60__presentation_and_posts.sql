-- A component's table must be in public. An operator's component cannot have a dot in its name, so these take none.
ALTER TABLE components DROP CONSTRAINT component_name_is_a_plain_word,
    ADD CONSTRAINT component_name_is_a_plain_word
        CHECK (name ~ '^[a-z][a-z0-9_]{0,49}$' OR (is_built_in AND name ~ '^[a-z]+\.[a-z_]+$'));

CREATE TABLE "client.gauge_components" (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name       text NOT NULL UNIQUE,
    component  text,
    field      text,
    maximum    text,
    label      text,
    colour     text,
    list_order integer,
    warn_below integer,
    has_bar    boolean
);
COMMENT ON COLUMN "client.gauge_components".name IS 'What a prompt and `Char.Vitals` call it.';
COMMENT ON COLUMN "client.gauge_components".component IS 'Null to restyle a module''s gauge of this name.';
COMMENT ON COLUMN "client.gauge_components".field IS 'The component''s field that holds the value.';
COMMENT ON COLUMN "client.gauge_components".maximum IS 'The field that holds the maximum, or a number.';
COMMENT ON COLUMN "client.gauge_components".label IS 'The words beside its bar.';
COMMENT ON COLUMN "client.gauge_components".colour IS 'The name of a colour, or `#rrggbb`.';
COMMENT ON COLUMN "client.gauge_components".list_order IS 'Lower comes first.';
COMMENT ON COLUMN "client.gauge_components".warn_below IS 'The percentage at or below which its bar turns red.';
COMMENT ON COLUMN "client.gauge_components".has_bar IS 'False leaves it to prompts and GMCP.';

CREATE TABLE "client.panel_components" (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name       text NOT NULL UNIQUE,
    title      text,
    sql        text,
    watches    text[],
    list_order integer
);
COMMENT ON COLUMN "client.panel_components".name IS 'Its GMCP message is `Rowan.Panel.NAME`.';
COMMENT ON COLUMN "client.panel_components".title IS 'Its heading.';
COMMENT ON COLUMN "client.panel_components".sql IS 'A query for the `label`, `value` and `command` of each row.';
COMMENT ON COLUMN "client.panel_components".watches IS 'The components of which it reads only the viewer''s row.';
COMMENT ON COLUMN "client.panel_components".list_order IS 'Lower comes first.';

CREATE TABLE "client.branding_components" (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    title      text,
    logo       text,
    accent     text,
    background text,
    theme      text,
    font       text
);
COMMENT ON COLUMN "client.branding_components".title IS 'The page''s title, if not the game''s name.';
COMMENT ON COLUMN "client.branding_components".logo IS 'The text of an SVG image, or a `data:` URL in base64.';
COMMENT ON COLUMN "client.branding_components".accent IS 'The colour of headings and controls, as `#rrggbb`.';
COMMENT ON COLUMN "client.branding_components".background IS 'The colour from which backgrounds are shaded.';
COMMENT ON COLUMN "client.branding_components".theme IS '`light` or `dark`, until the player chooses.';
COMMENT ON COLUMN "client.branding_components".font IS '`serif`, `sans` or `mono`.';

INSERT INTO components (name, table_name, description) VALUES
    ('client.gauge', 'client.gauge_components', 'A value and its maximum, for prompts, GMCP and the browser.'),
    ('client.panel', 'client.panel_components', 'Rows of text that clients show beside the game.'),
    ('client.branding', 'client.branding_components', 'The title, logo and colours of the browser''s page.');

-- They move to their group only now, since the registry's check in 0.1.0 knows of no groups.
DO $$
DECLARE
    own text;
BEGIN
    FOR own IN SELECT table_name FROM components WHERE name IN ('client.gauge', 'client.panel', 'client.branding') LOOP
        EXECUTE format('ALTER TABLE %I DROP CONSTRAINT %I, '
                       'ADD FOREIGN KEY (entity_id) REFERENCES engine.other_entities ON DELETE CASCADE',
                       own, own || '_entity_id_fkey');
        EXECUTE format('CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON %I FOR EACH ROW '
                       'EXECUTE FUNCTION engine.add_to_group(''other'', ''entity_id'')', own);
    END LOOP;
END $$;
DELETE FROM components WHERE false;

-- Where posts go. A URL is a secret, so it is in no component, which staff could examine and export would write out.
CREATE TABLE engine.endpoints (
    name         text PRIMARY KEY,
    url          text NOT NULL,
    not_before   timestamptz NOT NULL DEFAULT '-infinity',
    failures     integer NOT NULL DEFAULT 0, -- since the last post that was delivered
    sent         bigint NOT NULL DEFAULT 0,
    dropped      bigint NOT NULL DEFAULT 0,
    last_error   text,
    last_failure timestamptz
);

CREATE TABLE engine.posts (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    endpoint  text NOT NULL REFERENCES engine.endpoints ON DELETE CASCADE,
    body      text NOT NULL,
    queued_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX post_by_endpoint ON engine.posts (endpoint, id);

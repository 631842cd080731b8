CREATE TABLE eatable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    portions  integer NOT NULL DEFAULT 1 CONSTRAINT portions_are_positive CHECK (portions > 0)
);
COMMENT ON COLUMN eatable_components.portions IS 'The bites that are left. The last one destroys it.';

CREATE TABLE drinkable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    portions  integer DEFAULT 1 CONSTRAINT portions_are_not_negative CHECK (portions >= 0),
    capacity  integer CONSTRAINT capacity_is_positive CHECK (capacity > 0),
    liquid    text NOT NULL DEFAULT 'water'
);
COMMENT ON COLUMN drinkable_components.portions IS 'The drinks that are left. Null never runs dry, like a well.';
COMMENT ON COLUMN drinkable_components.capacity IS
    'Makes it a vessel, which can be filled to this many portions. Without it, the last drink destroys the thing.';
COMMENT ON COLUMN drinkable_components.liquid IS 'What a vessel or a source holds.';

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('eatable', 'eatable_components', '{portions}', 'It can be eaten.'),
    ('drinkable', 'drinkable_components', '{portions,liquid}', 'It can be drunk, or drunk from.');

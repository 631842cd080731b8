CREATE TABLE country_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    width     integer NOT NULL DEFAULT 100 CONSTRAINT width_is_1_to_a_million CHECK (width BETWEEN 1 AND 1000000),
    height    integer NOT NULL DEFAULT 100 CONSTRAINT height_is_1_to_a_million CHECK (height BETWEEN 1 AND 1000000),
    ground    text NOT NULL DEFAULT '.' CONSTRAINT ground_is_one_symbol CHECK (ground ~ '^[!-~]$'),
    sight     integer NOT NULL DEFAULT 4 CONSTRAINT sight_is_1_to_15 CHECK (sight BETWEEN 1 AND 15),
    earshot   integer NOT NULL DEFAULT 3 CONSTRAINT earshot_is_0_to_100 CHECK (earshot BETWEEN 0 AND 100),
    reach     integer NOT NULL DEFAULT 1 CONSTRAINT reach_is_0_to_sight CHECK (reach BETWEEN 0 AND sight)
);
COMMENT ON COLUMN country_components.width IS 'Cells from west to east. The westernmost has x = 0.';
COMMENT ON COLUMN country_components.height IS 'Cells from south to north. The southernmost has y = 0.';
COMMENT ON COLUMN country_components.ground IS 'The symbol of the terrain wherever no patch lies.';
COMMENT ON COLUMN country_components.sight IS 'How many cells away things are seen, and the map extends.';
COMMENT ON COLUMN country_components.earshot IS 'How many cells away speech is heard.';
COMMENT ON COLUMN country_components.reach IS 'How many cells away things can be handled.';

CREATE TABLE terrain_components (
    entity_id   bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    country_id  bigint NOT NULL REFERENCES entities ON DELETE CASCADE,
    symbol      text NOT NULL CONSTRAINT terrain_has_one_ascii_symbol CHECK (symbol ~ '^[!-~]$'),
    name        text NOT NULL,
    description text NOT NULL DEFAULT '',
    crossed_by  text[] NOT NULL DEFAULT '{land}',
    CONSTRAINT one_terrain_per_symbol UNIQUE (country_id, symbol)
);
COMMENT ON COLUMN terrain_components.country_id IS 'The open country that has it.';
COMMENT ON COLUMN terrain_components.symbol IS 'What stands for it, in patches and on the map.';
COMMENT ON COLUMN terrain_components.name IS 'As the legend gives it: `deep water`.';
COMMENT ON COLUMN terrain_components.description IS 'What `look` adds for someone who is on it.';
COMMENT ON COLUMN terrain_components.crossed_by IS 'The modes of `travel` that cross it. Empty for a wall.';

CREATE TABLE patch_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    country_id bigint NOT NULL REFERENCES entities ON DELETE CASCADE,
    x          integer NOT NULL DEFAULT 0 CONSTRAINT patch_x_is_0_to_a_million CHECK (x BETWEEN 0 AND 1000000),
    y          integer NOT NULL DEFAULT 0 CONSTRAINT patch_y_is_0_to_a_million CHECK (y BETWEEN 0 AND 1000000),
    width      integer NOT NULL DEFAULT 1 CONSTRAINT patch_has_a_width CHECK (width BETWEEN 1 AND 1000000),
    height     integer NOT NULL DEFAULT 1 CONSTRAINT patch_has_a_height CHECK (height BETWEEN 1 AND 1000000),
    pattern    text[] NOT NULL,
    layer      integer NOT NULL DEFAULT 0
);
CREATE INDEX patch_by_country ON patch_components (country_id, x, y, (x + width), (y + height));
COMMENT ON COLUMN patch_components.country_id IS 'The open country that it lies on.';
COMMENT ON COLUMN patch_components.x IS 'Its western edge.';
COMMENT ON COLUMN patch_components.y IS 'Its southern edge.';
COMMENT ON COLUMN patch_components.width IS 'In cells.';
COMMENT ON COLUMN patch_components.height IS 'In cells.';
COMMENT ON COLUMN patch_components.pattern IS 'Rows of terrain symbols, northernmost first, repeated to fill it.';
COMMENT ON COLUMN patch_components.layer IS 'Where patches overlap, the higher layer shows, and then the smaller.';

CREATE TABLE travel_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    modes     text[] NOT NULL DEFAULT '{land}'
);
COMMENT ON COLUMN travel_components.modes IS 'Any words that terrains use in `crossed_by`, such as `water`.';

CREATE TABLE obstacle_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

ALTER TABLE portal_components ADD x integer, ADD y integer, ADD to_x integer, ADD to_y integer,
    ADD CONSTRAINT portal_cells_have_x_and_y CHECK ((x IS NULL) = (y IS NULL) AND (to_x IS NULL) = (to_y IS NULL));
COMMENT ON COLUMN portal_components.x IS 'With `y`, the cell of open country that it leaves. Null is the whole edge.';
COMMENT ON COLUMN portal_components.y IS 'See `x`.';
COMMENT ON COLUMN portal_components.to_x IS 'With `to_y`, the cell of open country that it leads to. Null is 0.';
COMMENT ON COLUMN portal_components.to_y IS 'See `to_x`.';

-- Things in ordinary rooms are at (0, 0), so they stay out of this index and pay nothing for it.
CREATE INDEX position_by_cell ON position_components (holder_id, x, y) WHERE x <> 0 OR y <> 0;

ALTER TABLE game.directions ADD dx integer, ADD dy integer;
UPDATE game.directions SET dx = (name LIKE '%east')::integer - (name LIKE '%west')::integer,
                           dy = (name LIKE 'north%')::integer - (name LIKE 'south%')::integer
WHERE list_order <= 8;

INSERT INTO components (name, table_name, description) VALUES
    ('country', 'country_components', 'A room that is a grid of cells, where `x` and `y` count.'),
    ('terrain', 'terrain_components', 'A kind of ground in one open country.'),
    ('patch', 'patch_components', 'A rectangle of terrain in open country.'),
    ('travel', 'travel_components', 'What terrain it crosses. Without this, a thing goes by `land`.'),
    ('obstacle', 'obstacle_components', 'Nothing else can move into its cell of open country.');

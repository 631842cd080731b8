package rowan.console;

/** A zone that Ann may build in, and one that she may not. */
final class Mill {
    static final String WORLD = """
            CREATE TABLE millstone_components (
                entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
                wear integer NOT NULL DEFAULT 0,
                is_dressed boolean NOT NULL DEFAULT true,
                grains text[] NOT NULL DEFAULT '{}',
                hopper_id bigint REFERENCES entities ON DELETE SET NULL);
            COMMENT ON COLUMN millstone_components.wear IS 'Sacks since it was dressed.';
            INSERT INTO components (name, play_fields, description) VALUES ('millstone', '{wear}', 'It grinds.');
            SELECT world.buildable('millstone');
            SELECT world.start(world.room('mill/yard', 'Mill Yard', 'Chaff drifts.'));
            SELECT world.exit('mill/yard', 'east', world.room('mill/floor', 'Grinding Floor', 'Stones turn.'));
            SELECT world.thing('mill/stone', 'a runner stone', place => 'mill/yard', description => 'Grey.');
            SELECT world.exit('mill/floor', 'east', world.room('keep/gate', 'Keep Gate', 'It is shut.'));
            SELECT world.attach(world.thing('keep/note', 'a note', 'keep/gate'), 'readable', '{"text": "xyzzy"}');
            """;
    static final String ANN_BUILDS = """
            UPDATE accounts SET role = 'builder' WHERE name = 'Ann';
            INSERT INTO zone_grants SELECT id, 'mill' FROM accounts WHERE name = 'Ann';
            """;

    private Mill() {}
}

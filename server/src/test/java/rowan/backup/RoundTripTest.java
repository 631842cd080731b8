package rowan.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import rowan.content.Migrations;
import rowan.database.DatabaseAddress;
import rowan.testing.RunningServer;
import rowan.testing.Slow;
import rowan.testing.TelnetClient;

@Slow
class RoundTripTest extends BackupFixture {
    private static final String FARM = """
            CREATE SCHEMA "Odd farm";
            CREATE TYPE mood AS ENUM ('calm');
            CREATE SEQUENCE tags START 50;
            CREATE TABLE hens (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, egg_id integer, mood mood,
                               tag bigint DEFAULT nextval('tags'), twice bigint GENERATED ALWAYS AS (id * 2) STORED);
            CREATE TABLE "Odd farm"."Egg's" (id serial PRIMARY KEY, hen_id bigint REFERENCES hens, "a note" text,
                                             weight float8, laid timestamptz, shell bytea);
            ALTER TABLE hens ADD FOREIGN KEY (egg_id) REFERENCES "Odd farm"."Egg's";
            CREATE TABLE counts (hens integer);
            INSERT INTO counts VALUES (0);
            CREATE FUNCTION count_hen() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN UPDATE counts SET hens = hens + 1; RETURN NULL; END $$;
            CREATE TRIGGER counted AFTER INSERT ON hens FOR EACH ROW EXECUTE FUNCTION count_hen();
            CREATE VIEW flock AS SELECT count(*) FROM hens;
            CREATE TABLE feeds (day integer CHECK (day > 0), hen_id bigint REFERENCES hens) PARTITION BY RANGE (day);
            CREATE TABLE early_feeds PARTITION OF feeds FOR VALUES FROM (0) TO (10);
            CREATE TABLE old_counts () INHERITS (counts);
            CREATE TABLE charm_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
            INSERT INTO components (name) VALUES ('charm');
            """;

    @Test
    void anOwnerWhoIsNoSuperuserGetsBackEverythingThatContentAndPlayMade() throws IOException, SQLException {
        world.execute("SELECT nextval(pg_get_serial_sequence('components', 'id'))");
        apply("V1__farm.sql", FARM);
        apply("V2__moods.sql", "ALTER TYPE mood ADD VALUE 'cross'");
        apply("R__mill.sql", MILL + "CREATE FUNCTION old_price() RETURNS integer RETURN 1");
        world.execute("SELECT world.room('live/shed', 'Shed'); INSERT INTO hens (mood) VALUES ('cross'), ('calm')");
        apply("R__mill.sql", MILL + """
                SELECT world.attach('live/shed', 'charm');
                SELECT world.exit('mill/yard', 'north', 'live/shed');
                CREATE FUNCTION new_price(mood mood = 'cross') RETURNS integer RETURN 2""");
        apply("V3__later.sql", """
                ALTER TABLE hens ADD CONSTRAINT tags_are_high CHECK (tag > 51) NOT VALID;
                ALTER TABLE hens RENAME mood TO temper;
                CREATE MATERIALIZED VIEW census AS SELECT id FROM hens;
                DROP TABLE old_counts; CREATE TABLE old_counts () INHERITS (counts);
                INSERT INTO old_counts VALUES (7)""");
        Files.delete(content().resolve("V1__farm.sql"));
        world.execute("""
                INSERT INTO "Odd farm"."Egg's" (hen_id, "a note", weight, laid, shell)
                VALUES (1, E'tab\\t Ж\\n\\\\.\\n', 0.1::float8 + 0.2, now(), '\\x00ff');
                UPDATE hens SET egg_id = 1, tag = 60 WHERE id = 1; INSERT INTO feeds VALUES (1, 1)""");
        try (RunningServer server = new RunningServer(world.address(), 0)) {
            TelnetClient ann = server.signUp("Ann");
            ann.send("take fig");
            ann.await("You take the fig.");
        }
        save();
        assertThat(Files.getPosixFilePermissions(file())).isEqualTo(PosixFilePermissions.fromString("rw-------"));

        String user = blank.value("SELECT current_database()");
        blank.execute("CREATE ROLE %1$s LOGIN PASSWORD 'p'; ALTER DATABASE %1$s OWNER TO %1$s".formatted(user));
        try {
            DatabaseAddress owner = DatabaseAddress.parse(blank.address().jdbcUrl() + "&user=" + user + "&password=p");
            restore(owner, false);
            assertThat(everythingIn(blank)).containsExactlyInAnyOrderElementsOf(everythingIn(world));
            String made = "SELECT kind || ' ' || name FROM migrations.objects ORDER BY 1";
            assertThat(blank.column(made)).isEqualTo(world.column(made));
            assertThat(Migrations.apply(owner, Optional.empty(), Optional.of(content())))
                    .isEmpty();

            // A restored world can be saved and restored in its turn.
            Backup.save(owner, file(), warnings::add);
            restore(owner, true);
            assertThat(warnings).isEmpty();
            assertFarmWorks();
            try (RunningServer server = new RunningServer(owner, 0)) {
                TelnetClient ann = server.connect();
                ann.send("connect Ann " + RunningServer.PASSWORD);
                ann.await("Mill Yard");
                ann.send("drop fig");
                ann.await("You drop the fig.");
            }
        } finally {
            blank.execute("REASSIGN OWNED BY %1$s TO CURRENT_USER; DROP ROLE %1$s".formatted(user));
        }
    }

    private void assertFarmWorks() {
        assertThat(blank.value("INSERT INTO hens DEFAULT VALUES RETURNING concat_ws(' ', id, twice, tag)"))
                .isEqualTo("3 6 52");
        assertThat(blank.value("SELECT concat_ws(' ', hens, count, old_price(), new_price()) FROM ONLY counts, flock"))
                .isEqualTo("3 3 1 2");
        assertThatThrownBy(() -> blank.execute("INSERT INTO feeds VALUES (1, 99)"))
                .hasMessageContaining("foreign key");
        assertThatThrownBy(() -> blank.execute("INSERT INTO feeds VALUES (0, 1)"))
                .hasMessageContaining("check");
        assertThat(blank.column("""
                SELECT name FROM entity_components JOIN components ON id = component_id
                WHERE entity_id = world.id('live/shed')""")).contains("charm");
    }

    @Test
    void whatWasDoneOutsideMigrationsIsNamedAndNoRowIsLost() throws IOException {
        apply("V1__notes.sql", """
                CREATE TABLE notes (text varchar(3) NOT NULL CONSTRAINT is_short CHECK (length(text) < 3));
                CREATE TABLE unwanted ();
                CREATE FUNCTION price() RETURNS integer RETURN 1""");
        world.execute("""
                CREATE TABLE scores (id serial PRIMARY KEY, points numeric(5, 2)); INSERT INTO scores VALUES (1, 2.5);
                ALTER TABLE notes ADD stars integer, DROP CONSTRAINT is_short, ALTER text TYPE text,
                                  ALTER text DROP NOT NULL;
                INSERT INTO notes VALUES ('a long one', 4), (NULL, 5);
                DROP TABLE unwanted;
                CREATE OR REPLACE FUNCTION price() RETURNS integer RETURN 2""");
        apply("V2__best.sql", "CREATE VIEW best AS SELECT max(points) FROM scores");
        save();
        assertThat(warnings).singleElement().asString().contains("outside migrations");
        assertThat(warnings.get(0).lines().skip(1).map(String::strip))
                .containsExactly("column notes.stars", "column notes.text", "function price()", "table scores");

        warnings.clear();
        restore(blank.address(), false);
        assertThat(String.join("\n", warnings)).contains("V2__best.sql:1", "view best", "scores_pkey", "price()");
        assertThat(blank.column("SELECT notes::text FROM notes UNION ALL SELECT scores::text FROM scores"))
                .containsExactlyInAnyOrder("(\"a long one\",4)", "(,5)", "(1,2.50)");
        assertThat(blank.value("SELECT to_regclass('unwanted')")).isNull();
    }

    @Test
    void onlyTheTextsThatShapedTheSchemaPileUp() throws IOException {
        String maker = "CREATE FUNCTION make() RETURNS void LANGUAGE sql AS 'CREATE TABLE made ()'";
        apply("V1__maker.sql", maker);
        for (String text : List.of("SELECT 1", "SELECT make()", "SELECT 2", "SELECT 3")) {
            apply("R__mill.sql", text);
        }
        assertThat(world.column("SELECT text FROM migrations.texts WHERE layer = 'operator' ORDER BY position"))
                .containsExactly(maker, "SELECT make()", "SELECT 3");
    }
}

package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.content.Migrations;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

/** What becomes of the lines that an R file no longer has. */
class RenamingTest extends WorldFixture {
    private static final String MILL = """
            SELECT world.room('yard', 'Yard', 'Cobbles.'), world.room('loft'), world.room('pit');
            SELECT world.exit('yard', 'up', 'loft'), world.start('yard');
            SELECT world.attach(world.thing('sack', 'a sack', 'yard'), 'takeable');
            """;

    @ParameterizedTest
    @CsvSource({"R__a.sql", "R__z.sql"})
    void aRenamedFileCanStillBeEdited(String name) throws IOException {
        apply("R__m.sql", MILL);
        Files.delete(content.resolve("R__m.sql"));
        apply(name, """
                SELECT world.room('yard', 'Court', 'Cobbles.'), world.room('loft'), world.room('pit');
                SELECT world.exit('yard', 'up', 'pit'), world.start('pit');
                SELECT world.remove('sack');""");
        assertThat(field("yard", "room", "title")).isEqualTo("Court");
        assertThat(portals()).containsExactlyInAnyOrder("yard up pit", "pit down yard");
        assertSameAsOnAnEmptyDatabase();
    }

    @ParameterizedTest
    @CsvSource({"R__a.sql, 1", "R__a.sql, 2", "R__z.sql, 3"})
    @Slow
    void renamingARandomFileChangesNothing(String name, long seed) throws IOException {
        String calls = new RandomCalls(new Random(seed)).file();
        apply("V1__base.sql", RandomCalls.BASE);
        apply("R__m.sql", calls);
        Files.delete(content.resolve("R__m.sql"));
        apply(name, calls);
        assertSameAsOnAnEmptyDatabase();
    }

    @Test
    void aFileCanBeGivenItsOldNameAndTextBack() throws IOException {
        apply("R__m.sql", MILL);
        Files.delete(content.resolve("R__m.sql"));
        apply("R__z.sql", MILL.replace("Cobbles.", "Mud."));
        Files.delete(content.resolve("R__z.sql"));
        apply("R__m.sql", MILL);
        assertThat(field("yard", "room", "description")).isEqualTo("Cobbles.");
        assertSameAsOnAnEmptyDatabase();
    }

    @Test
    void aRenameKeepsWhatWasBuiltByHand() throws IOException {
        apply("R__m.sql", MILL);
        database.execute("""
                SELECT world.room('yard', 'Court'), world.exit('yard', 'up', 'pit'), world.start('pit'),
                       world.detach('sack', 'takeable'), world.remove('loft')""");
        List<String> before = database.column(RandomCalls.WORLD);
        Files.delete(content.resolve("R__m.sql"));
        apply("R__a.sql", MILL);
        assertThat(database.column(RandomCalls.WORLD)).containsExactlyInAnyOrderElementsOf(before);
        assertThat(undeclared()).isEmpty();
    }

    @Test
    void aLineOrAFieldCanMoveToAnEarlierFile() {
        apply("R__m.sql", MILL);
        write("R__m.sql", MILL.replace(", 'Cobbles.'", "").replaceAll(".*sack.*", ""));
        apply("R__a.sql", """
                SELECT world.attach('yard', 'room', '{"title": "Overruled", "description": "Mud."}');
                SELECT world.attach(world.thing('sack', 'a bag', 'loft'), 'takeable');""");
        assertThat(field("yard", "room", "title")).isEqualTo("Yard");
        assertThat(field("yard", "room", "description")).isEqualTo("Mud.");
        assertSameAsOnAnEmptyDatabase();
    }

    @Test
    void whatAFileStopsDefiningStaysAndIsListed() {
        apply("R__m.sql", MILL);
        apply("R__m.sql", "SELECT world.room('yard'), world.room('loft'), world.remove('pit');");
        assertThat(undeclared()).containsExactlyInAnyOrder("sack R__m.sql", "yard:up R__m.sql");
        assertThat(field("yard", "room", "title")).isEqualTo("Yard");
        assertThat(placeOf("sack")).isEqualTo("yard");
        apply("R__m.sql", "-- Nothing.");
        assertThat(undeclared()).contains("yard R__m.sql", "loft R__m.sql");
    }

    private List<String> undeclared() {
        return database.column("SELECT key || ' ' || file FROM engine.undeclared");
    }

    private void assertSameAsOnAnEmptyDatabase() {
        try (TestDatabase empty = TestDatabase.engine()) {
            Migrations.run(empty.address(), Optional.empty(), Optional.of(content));
            assertThat(database.column(RandomCalls.WORLD))
                    .containsExactlyInAnyOrderElementsOf(empty.column(RandomCalls.WORLD));
        }
    }
}

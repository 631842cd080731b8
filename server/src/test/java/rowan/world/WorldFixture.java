package rowan.world;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import rowan.Problem;
import rowan.content.Migrations;
import rowan.testing.TestDatabase;

/** An empty world and a content folder for each test. */
abstract class WorldFixture {
    final TestDatabase database = TestDatabase.engine();

    @TempDir
    Path content;

    @AfterEach
    void dropDatabase() {
        database.close();
    }

    void write(String file, String sql) {
        try {
            Files.writeString(content.resolve(file), sql);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the file, and runs all that are pending. */
    void apply(String file, String sql) {
        write(file, sql);
        Migrations.run(database.address(), Optional.empty(), Optional.of(content));
    }

    /** Runs SQL as a file of the bundled world would. */
    void applyBundled(String sql) {
        database.execute(asFile("bundled", "R__bundled.sql", sql));
    }

    static String asFile(String layer, String file, String sql) {
        return "SELECT set_config('rowan.layer', '%s', true), set_config('rowan.file', '%s', true); %s"
                .formatted(layer, file, sql);
    }

    void assertFileRefused(String sql, String... words) {
        assertThatThrownBy(() -> apply("R__bad.sql", sql))
                .isInstanceOf(Problem.class)
                .hasMessageContainingAll(words);
    }

    void assertRefused(String sql, String words) {
        assertThatThrownBy(() -> database.execute(sql)).hasMessageContaining(words);
    }

    /** Null if the entity or its component is missing. */
    String field(String key, String component, String field) {
        return database.value("SELECT (SELECT components -> '%s' ->> '%s' FROM entity_overview WHERE key = '%s')"
                .formatted(component, field, key));
    }

    List<String> componentsOf(String key) {
        return database.column("""
                SELECT name FROM entity_components JOIN components ON id = component_id
                WHERE entity_id = world.id('%s')""".formatted(key));
    }

    List<String> labels() {
        return database.column("SELECT label FROM entities");
    }

    /** The label of the holder, or null for nowhere. */
    String placeOf(String label) {
        return database.value("""
                SELECT holder.label FROM entities AS thing
                JOIN position_components ON entity_id = thing.id
                LEFT JOIN entities AS holder ON holder.id = holder_id
                WHERE thing.label = '%s'""".formatted(label));
    }

    void move(String label, String holder) {
        database.execute(moving(label, holder));
    }

    static String moving(String label, String holder) {
        return "UPDATE position_components SET holder_id = %s WHERE entity_id = %s;".formatted(id(holder), id(label));
    }

    static String id(String label) {
        return "(SELECT id FROM entities WHERE label = '" + label + "')";
    }

    void addCharacter(String name, String place) {
        database.execute("SELECT engine.create_account('" + name + "', 'hash')");
        move(name, place);
    }

    /** Each portal as "room direction destination", with "disabled" after it if it is. */
    List<String> portals() {
        return database.column("""
                SELECT concat_ws(' ', room.label, direction, destination.label,
                                 CASE WHEN NOT is_enabled THEN 'disabled' END)
                FROM portal_components
                JOIN entities AS room ON room.id = room_id
                JOIN entities AS destination ON destination.id = destination_id""");
    }
}

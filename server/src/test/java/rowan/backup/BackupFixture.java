package rowan.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import rowan.content.Migrations;
import rowan.database.DatabaseAddress;
import rowan.testing.TestDatabase;

/** An empty world, an empty database, and a folder for content and backups. */
abstract class BackupFixture {
    static final String MILL = """
            SELECT world.start(world.room('mill/yard', 'Mill Yard'));
            SELECT world.attach(world.thing('mill/fig', 'a fig', place => 'mill/yard'), 'takeable');
            """;

    private static final String ROWS_OF_EACH_TABLE = """
            SELECT oid::regclass || ' ' || md5(query_to_xml(
                       format('SELECT stored::text FROM ONLY %s AS stored ORDER BY 1', oid::regclass),
                       false, true, '')::text)
            FROM pg_class
            WHERE relkind IN ('r', 'm') AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'
              AND oid <> 'migrations.objects'::regclass
            UNION ALL
            SELECT concat_ws(' ', schemaname, sequencename, last_value) FROM pg_sequences
            ORDER BY 1""";

    final TestDatabase world = TestDatabase.engine();
    final TestDatabase blank = TestDatabase.blank();
    final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void dropDatabases() {
        world.close();
        blank.close();
    }

    Path content() {
        return folder.resolve("content");
    }

    Path file() {
        return folder.resolve("world.backup");
    }

    void write(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(content()).resolve(name), text);
    }

    void apply(String name, String text) throws IOException {
        write(name, text);
        Migrations.apply(world.address(), Optional.empty(), Optional.of(content()));
    }

    Manifest save() {
        return Backup.save(world.address(), file(), warnings::add);
    }

    void restore(DatabaseAddress address, boolean replace) {
        try (BackupFile backup = BackupFile.open(file())) {
            Restore.load(backup, address, replace, List.of(), warnings::add);
        }
    }

    /** A digest of each table, and the value of each sequence. */
    static List<String> everythingIn(TestDatabase database) {
        return database.column(ROWS_OF_EACH_TABLE);
    }
}

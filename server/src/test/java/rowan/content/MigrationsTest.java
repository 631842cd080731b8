package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.Problem;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

@Slow
class MigrationsTest {
    private static final String NOTES = "CREATE TABLE notes (note text);\n";

    private final TestDatabase database = TestDatabase.engine();

    @TempDir
    Path content;

    @AfterEach
    void dropDatabase() {
        database.close();
    }

    @Test
    void filesRunInOrderInPublicAndKnowTheirSource() throws IOException {
        String note =
                "INSERT INTO notes SELECT current_setting('rowan.layer') || ' ' || current_setting('rowan.file');";
        write("R__a.sql", note);
        write("deep/er/V10__c.sql", note);
        write("V1__b.sql", NOTES + note + "SET search_path = engine;");
        write("V2__d.sql", note);
        migrate();
        migrate();
        assertThat(database.column("SELECT note FROM public.notes"))
                .containsExactly(
                        "operator V1__b.sql", "operator V2__d.sql", "operator V10__c.sql", "operator R__a.sql");
        assertThat(database.column("SELECT DISTINCT schemaname FROM pg_tables WHERE tablename LIKE '%_history'"))
                .containsExactly("migrations");
    }

    @Test
    void aRepeatableFileRunsAgainWhenChangedAndMayBeDeleted() throws IOException {
        write("V1__notes.sql", NOTES);
        for (String note : new String[] {"a", "b", "b", "a"}) {
            write("R__note.sql", "INSERT INTO notes VALUES ('" + note + "');");
            migrate();
        }
        Files.delete(content.resolve("R__note.sql"));
        write("V2__more.sql", "INSERT INTO notes VALUES ('c');");
        migrate();
        assertThat(database.column("SELECT note FROM notes")).containsExactly("a", "b", "a", "c");
    }

    @Test
    void aFailedRunChangesNothingAndNamesTheLine() throws IOException {
        write("V1__notes.sql", NOTES);
        write("V2__bad.sql", "-- 😀\nSELECT '😀😀😀😀😀😀😀😀',\n\nnotte FROM notes;");
        assertRefused("V2__bad.sql:4: column \"notte\" does not exist", "Hint: Perhaps you meant");
        assertNothingApplied();
        write("V2__bad.sql", "SELECT note FROM notes;");
        migrate();
        assertThat(database.column("SELECT script FROM migrations.operator_history WHERE type = 'SQL'"))
                .containsExactly("V1__notes.sql", "V2__bad.sql");
    }

    @Test
    void anErrorInADoBlockNamesItsLine() throws IOException {
        write("V1__a.sql", "\nDO $$\nBEGIN\n  PERFORM 1 / 0;\nEND $$;");
        assertRefused("V1__a.sql:4: division by zero");
    }

    @Test
    void aKeyNeverDefinedIsFoundInItsFile() throws IOException {
        write("V1__notes.sql", NOTES);
        write("V2__mill.sql", """
                SELECT world.room('mill/loft-stair', 'Stair', 'Steep.');
                -- 'mill/loft' comes later
                SELECT world.exit('mill/loft-stair', 'up', 'mill/loft');
                """);
        assertRefused("V2__mill.sql:3: the key 'mill/loft' is never defined");
        assertNothingApplied();
    }

    @ParameterizedTest
    @ValueSource(strings = {"COMMIT", "/* x */ begin", "END", "ROLLBACK", "START TRANSACTION"})
    void aTransactionStatementIsRefused(String statement) throws IOException {
        write("V1__notes.sql", NOTES + statement + ";");
        assertRefused("V1__notes.sql:2:", "not allowed in a migration");
        assertNothingApplied();
    }

    @Test
    void notesAndEditorsLeftoversAreIgnored() throws IOException {
        write("V1__notes.sql", NOTES);
        for (String name : new String[] {"README.md", "V1__notes.sql~", ".V1__notes.sql.swp", ".git/x.sql"}) {
            write(name, "not SQL");
        }
        migrate();
        assertThat(database.value("SELECT count(*) FROM notes")).isEqualTo("0");
    }

    @Test
    void twoFilesOfOneVersionAreBothNamed() throws IOException {
        write("V1__a.sql", "");
        write("sub/V1.0__b.sql", "");
        assertRefused("V1__a.sql", "V1.0__b.sql", "same version");
    }

    @Test
    void aByteOrderMarkAndCrLfChangeNothing() throws IOException {
        String clean = NOTES + "INSERT INTO notes VALUES ('a\n${b} {fn c} ?');\nCOPY notes FROM stdin;\nd\n\\.\n";
        write("V1__notes.sql", "\uFEFF" + clean.replace("\n", "\r\n"));
        migrate();
        write("V1__notes.sql", clean);
        migrate();
        assertThat(database.column("SELECT note FROM notes")).containsExactly("a\n${b} {fn c} ?", "d");
    }

    @Test
    void anEditedOrLateVersionedFileIsRefused() throws IOException {
        write("V2__notes.sql", NOTES);
        migrate();
        write("V1__late.sql", "");
        assertRefused("V1__late.sql is new", "version 2");
        Files.delete(content.resolve("V1__late.sql"));
        write("V2__notes.sql", NOTES + "SELECT 1;");
        assertRefused("V2__notes.sql has changed");
    }

    @Test
    void theWorldStartsWithoutItsContentAndGoesOnWhenItIsBack() throws IOException {
        write("V1__notes.sql", NOTES);
        migrate();
        Migrations.run(database.address(), Optional.empty(), Optional.empty());
        Files.delete(content.resolve("V1__notes.sql"));
        write("R__a.sql", "INSERT INTO notes VALUES ('a');");
        migrate();
        write("V1__notes.sql", NOTES);
        write("V2__b.sql", "INSERT INTO notes VALUES ('b');");
        migrate();
        assertThat(database.column("SELECT note FROM notes")).containsExactly("a", "b");
    }

    @Test
    void aMissingContentFolderIsAnError() {
        content = content.resolve("absent");
        assertRefused("absent does not exist");
    }

    @Test
    void theFirstChoiceOfWorldIsRemembered() {
        migrate();
        assertThat(database.value("SELECT to_regclass('migrations.bundled_history')"))
                .isNull();
        assertThatThrownBy(
                        () -> Migrations.run(database.address(), Optional.of(BundledWorld.STARTER), Optional.empty()))
                .hasMessageContaining("first started with --world none");
    }

    @Test
    void aDatabaseFromANewerRowanIsRefused() {
        database.execute("INSERT INTO migrations.engine_history"
                + " VALUES (9999, '9999', 'next', 'SQL', 'V9999__next.sql', 1, 'rowan', now(), 1, true)");
        assertRefused("newer Rowan", "V9999__next.sql");
    }

    @Test
    void concurrentFirstRunsApplyEachFileOnce() throws IOException {
        write("V1__notes.sql", NOTES + "INSERT INTO notes SELECT count(*) > 0 FROM room_components;");
        try (TestDatabase blank = TestDatabase.blank()) {
            Runnable run = () -> Migrations.run(blank.address(), Optional.empty(), Optional.of(content));
            CompletableFuture<Void> other = CompletableFuture.runAsync(run);
            run.run();
            other.join();
            assertThat(blank.column("SELECT note FROM notes")).containsExactly("true");
        }
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(content.resolve(name).getParent());
        Files.writeString(content.resolve(name), text);
    }

    private void migrate() {
        Migrations.run(database.address(), Optional.empty(), Optional.of(content));
    }

    private void assertRefused(String... words) {
        assertThatThrownBy(this::migrate).isInstanceOf(Problem.class).hasMessageContainingAll(words);
    }

    private void assertNothingApplied() {
        assertThat(database.value("SELECT coalesce(to_regclass('notes'), to_regclass('migrations.operator_history'))"))
                .isNull();
    }
}

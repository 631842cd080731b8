package rowan.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import rowan.Problem;
import rowan.Server;
import rowan.testing.Slow;
import rowan.tick.WorldConnection;

@Slow
class RefusalsTest extends BackupFixture {
    @Test
    void anyCutOrChangedByteIsNoticed() throws IOException {
        save();
        byte[] whole = Files.readAllBytes(file());
        BackupFile.open(file()).close();
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            int at = round == 0 ? 0 : round == 1 ? whole.length - 1 : random.nextInt(whole.length);
            byte[] changed = whole.clone();
            changed[at] ^= 1;
            for (byte[] bad : List.of(changed, Arrays.copyOf(whole, at), Arrays.copyOf(whole, whole.length + 1))) {
                Files.write(file(), bad);
                assertThatThrownBy(() -> BackupFile.open(file()))
                        .isInstanceOf(Problem.class)
                        .hasMessageContaining("damaged");
            }
        }
    }

    @Test
    void rowsThatDoNotReadBackUndoEvenAForcedRestore() throws IOException {
        apply("R__mill.sql", MILL);
        save();
        rewrite(rows -> rows.replace("\ta fig\t", "\ta fog\t"));
        world.execute("SELECT world.room('mill/loft')");
        List<String> before = everythingIn(world);
        assertThatThrownBy(() -> restore(world.address(), true)).hasMessageContaining("do not read back");
        assertThat(everythingIn(world)).containsExactlyInAnyOrderElementsOf(before);
    }

    @Test
    void onlyAStoppedWorldIsReplacedAndOnlyByForce() throws SQLException {
        save();
        world.execute(
                "SELECT world.room('mill/loft'); UPDATE engine.clock SET epoch = 7; CREATE TABLE mine AS SELECT 1");
        assertThatThrownBy(() -> restore(world.address(), false)).hasMessageContaining("--force");
        WorldConnection server = WorldConnection.open(world.address(), Server.STATEMENT_TIMEOUT);
        try (server) {
            assertThatThrownBy(() -> restore(world.address(), true)).hasMessageContaining("server is running");
        }
        assertThat(world.column("SELECT key FROM engine.keys")).contains("mill/loft");

        restore(world.address(), true);
        assertThat(world.column("SELECT key FROM engine.keys")).doesNotContain("mill/loft");
        assertThat(world.value("SELECT epoch FROM engine.clock")).isEqualTo("8");
        assertThat(world.value("TABLE mine")).isEqualTo("1");
        assertThat(warnings).singleElement().asString().contains("mine");
    }

    @Test
    void whatIsNotRowansIsLeftAlone() throws IOException {
        Files.writeString(file(), "my notes");
        assertThatThrownBy(this::save).hasMessageContaining("not a Rowan backup");
        assertThat(file()).hasContent("my notes");
        Files.delete(file());
        save();
        byte[] good = Files.readAllBytes(file());

        blank.execute("CREATE TABLE invoices ()");
        assertThatThrownBy(() -> restore(blank.address(), true)).hasMessageContainingAll("not empty", "invoices");
        assertThatThrownBy(() -> WorldReset.run(
                        blank.address(), Optional.empty(), Optional.empty(), List.of(), warnings::add, () -> {}))
                .hasMessageContaining("no world");
        assertThatThrownBy(() -> Backup.save(blank.address(), file(), warnings::add))
                .hasMessageContaining("no world");
        assertThat(file()).hasBinaryContent(good);
        assertThat(folder.toFile().list()).containsExactly("world.backup");
    }

    /** Changes the rows, and seals the file as if nothing had happened. */
    private void rewrite(UnaryOperator<String> change) throws IOException {
        Path original = Files.move(file(), folder.resolve("original"));
        try (BackupFile backup = BackupFile.open(original);
                BackupWriter writer = new BackupWriter(file())) {
            for (Manifest.Table table : backup.manifest().tables()) {
                try (InputStream in = backup.entry(table.entry())) {
                    String rows = change.apply(new String(in.readAllBytes(), ISO_8859_1));
                    writer.begin(table.entry()).write(rows.getBytes(ISO_8859_1));
                }
            }
            writer.finish(backup.manifest());
        }
    }
}

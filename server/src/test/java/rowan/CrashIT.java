package rowan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.PackagedRowan;
import rowan.testing.TelnetClient;

/** What a player was told survives SIGKILL, and nothing is made or lost by it. */
class CrashIT {
    private static final List<String> THINGS = List.of("amber", "beryl", "coral", "flint", "garnet", "jade");
    private static final int MOVES_BEFORE_A_KILL = 15;
    private static final int MAX_MOVES = 10_000;
    private static final String WORLD = """
            SELECT world.start(world.room('t/yard', 'Yard'));
            SELECT world.attach(world.thing('t/' || thing, thing, place => 't/yard'), 'takeable')
            FROM unnest('{%s}'::text[]) AS thing;

            CREATE TABLE moves (entity_id bigint);
            CREATE FUNCTION note_move() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                INSERT INTO moves VALUES (NEW.entity_id);
                -- Commits take most of the time, so that a kill is likely to fall inside one.
                PERFORM pg_sleep(0.01);
                RETURN NULL;
            END $$;
            CREATE CONSTRAINT TRIGGER note_move AFTER UPDATE ON position_components INITIALLY DEFERRED
            FOR EACH ROW WHEN (OLD.holder_id <> NEW.holder_id) EXECUTE FUNCTION note_move();
            """.formatted(String.join(",", THINGS));

    private static final String WHEREABOUTS = """
            SELECT thing.name, (SELECT count(*) FROM moves WHERE entity_id = thing.entity_id) AS moves,
                   coalesce(lower(account.name), room.title) AS holder
            FROM name_components AS thing
            JOIN takeable_components USING (entity_id)
            JOIN position_components USING (entity_id)
            LEFT JOIN accounts AS account ON character_id = holder_id
            LEFT JOIN room_components AS room ON room.entity_id = holder_id
            ORDER BY 1""";

    private final List<Relay> relays = THINGS.stream().map(Relay::new).toList();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @TempDir
    private Path home;

    @Test
    void everyAcknowledgedMoveSurvivesAKillOfTheServerAndThenOfItsDatabaseToo() throws Exception {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.writeString(Files.createDirectory(home.resolve("content")).resolve("V1__yard.sql"), WORLD);
        try {
            try (PackagedRowan server = serve()) {
                playUntilKilled(server, "create", List.of());
            }
            try (PackagedRowan server = serve()) {
                checkTables();
                playUntilKilled(server, "connect", postgresProcesses());
            }
            try (PackagedRowan server = serve()) {
                checkTables();
                for (Relay relay : relays) {
                    relay.logIn(server.telnetPort(), "connect");
                    relay.move();
                    relay.hangUp();
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private PackagedRowan serve() {
        return PackagedRowan.serve(home, "--world", "none", "--load-test");
    }

    private void playUntilKilled(PackagedRowan server, String login, List<ProcessHandle> alsoKilled) throws Exception {
        relays.forEach(relay -> relay.logIn(server.telnetPort(), login));
        int enough = relays.stream().mapToInt(relay -> relay.moves).max().orElseThrow() + MOVES_BEFORE_A_KILL;
        List<Future<?>> running = relays.stream()
                .<Future<?>>map(relay -> threads.submit(relay::moveUntilCutOff))
                .toList();
        await().atMost(Duration.ofMinutes(2)).until(() -> relays.stream().allMatch(relay -> relay.moves >= enough));
        assertThat(running).noneMatch(Future::isDone);
        alsoKilled.forEach(ProcessHandle::destroyForcibly);
        server.kill();
        for (Future<?> relay : running) {
            relay.get();
        }
    }

    /** The PostgreSQL that this test's server started. Backends come first, so that none can finish its commit. */
    private List<ProcessHandle> postgresProcesses() throws IOException {
        try (Stream<Path> files = Files.find(home.resolve("data"), 2, (path, any) -> path.endsWith("postmaster.pid"))) {
            long pid = Long.parseLong(
                    Files.readAllLines(files.findFirst().orElseThrow()).get(0));
            ProcessHandle postmaster = ProcessHandle.of(pid).orElseThrow();
            return Stream.concat(postmaster.descendants(), Stream.of(postmaster))
                    .toList();
        }
    }

    private void checkTables() {
        PackagedRowan.Result result = PackagedRowan.run(home, "sql", "--format", "csv", "-c", WHEREABOUTS);
        List<String[]> rows =
                result.out().lines().skip(1).map(row -> row.split(",")).toList();
        assertThat(rows.stream().map(row -> row[0])).as(result.err()).containsExactlyElementsOf(THINGS);
        for (int i = 0; i < rows.size(); i++) {
            Relay relay = relays.get(i);
            int stored = Integer.parseInt(rows.get(i)[1]);
            // One more may have committed without its reply getting out.
            assertThat(stored).as("stored moves of " + relay.thing).isBetween(relay.moves, relay.moves + 1);
            relay.moves = stored;
            assertThat(rows.get(i)[2]).isEqualTo(relay.holder());
        }
    }

    /** Two bots and a thing: one takes it and gives it to the other, who drops it. */
    private static final class Relay {
        private final String thing;
        private final String takerName;
        private final String dropperName;
        private TelnetClient taker;
        private TelnetClient dropper;
        private volatile int moves;

        Relay(String thing) {
            this.thing = thing;
            takerName = "ann" + thing;
            dropperName = "bob" + thing;
        }

        void logIn(int port, String login) {
            taker = TelnetClient.connect(port);
            dropper = TelnetClient.connect(port);
            taker.send(login + " " + takerName + " hazelnuts");
            dropper.send(login + " " + dropperName + " hazelnuts");
            taker.await("Exits:");
            dropper.await("Exits:");
        }

        void move() {
            int made = moves;
            TelnetClient bot = made % 3 == 2 ? dropper : taker;
            String verb = List.of("take", "give", "drop").get(made % 3);
            bot.send(verb + " " + thing + (verb.equals("give") ? " to " + dropperName : ""));
            bot.await("You " + verb);
            moves = made + 1;
        }

        void moveUntilCutOff() {
            try {
                while (moves < MAX_MOVES) {
                    move();
                }
            } catch (AssertionError | UncheckedIOException cutOff) {
                hangUp();
            }
        }

        void hangUp() {
            taker.close();
            dropper.close();
        }

        String holder() {
            return List.of("Yard", takerName, dropperName).get(moves % 3);
        }
    }
}

package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.RunningServer;
import rowan.testing.Signals;
import rowan.testing.TelnetClient;

/** Whatever a player was told is on the synchronous replica, and play goes on there once it is promoted. */
@EnabledOnOs(OS.LINUX)
class FailoverIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String PAUSED = "The world is paused";
    private static final String RESUMED = "The world is moving again.";
    /** Taking the rope waits until the replica has gone, so that no other commit is the first to miss it. */
    private static final String WORLD = """
            SELECT world.start(world.room('t/yard', 'Yard'));
            SELECT world.attach(world.thing('t/' || name, 'a ' || name, place => 't/yard'), 'takeable')
            FROM unnest('{mug,rope,fig}'::text[]) name;
            CREATE FUNCTION outstay_replica() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                WHILE NEW.entity_id = world.id('t/rope') AND EXISTS (SELECT FROM pg_stat_get_wal_senders()) LOOP
                    PERFORM pg_sleep(0.1);
                END LOOP;
                RETURN NULL;
            END $$;
            CREATE CONSTRAINT TRIGGER outstay_replica AFTER UPDATE ON position_components INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION outstay_replica()""";

    private static final String CARRIED = """
            SELECT name_components.name FROM position_components JOIN name_components USING (entity_id)
            JOIN accounts ON character_id = holder_id ORDER BY 1""";
    private static final String WAITING_FOR_REPLICA = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

    @Test
    void nothingIsAcknowledgedBeforeTheReplicaHasItAndPlayFollowsItsPromotion(@TempDir Path data) throws Exception {
        try (ReplicatedPair pair = new ReplicatedPair(data)) {
            pair.replica.start();
            pair.primary.run(WORLD);
            // Listed first, the replica must be passed over.
            DatabaseAddress both = pair.addressOf(pair.replica, pair.primary);
            try (RunningServer server = new RunningServer(both, 0, Duration.ofSeconds(5))) {
                TelnetClient ann = server.signUp("Ann");
                takeTheMugWhileFrozen(pair.primary, ann);

                ann.send("take rope");
                awaitRow(pair.primary, "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'");
                pair.replica.halt();
                assertThat(ann.await(PAUSED)).doesNotContain("rope");
                // Either leaves the commit on the primary alone, and the first even reports success.
                awaitRow(pair.primary, "SELECT pg_cancel_backend(pid) " + WAITING_FOR_REPLICA);
                awaitRow(pair.primary, CARRIED.replace("ORDER BY 1", "WHERE name_components.name = 'a rope'"));
                awaitRow(pair.primary, "SELECT pg_terminate_backend(pid) " + WAITING_FOR_REPLICA);
                signUpInVain(pair.primary, server.connect());
                assertThat(server.health()).isEqualTo(503);

                pair.primary.halt();
                pair.replica.start();
                assertThat(pair.replica.run(CARRIED)).doesNotContain("a rope");
                assertThat(pair.replica.run("SELECT pg_promote()")).containsExactly("t");
                assertThat(ann.await(RESUMED)).doesNotContain("rope");
                ann.send("take fig");
                assertThat(ann.await("You take the fig.")).containsOnlyOnce("You take the rope.");
                assertThat(pair.replica.run(CARRIED)).containsExactly("a fig", "a mug", "a rope");
                assertThat(server.health()).isEqualTo(200);
                server.signUp("Bob");
            }
        }
    }

    private static void takeTheMugWhileFrozen(ReplicatedPair.Node node, TelnetClient ann) throws Exception {
        List<ProcessHandle> processes = node.processes();
        try {
            Signals.freeze(processes);
            ann.send("take mug");
            assertThat(ann.await(PAUSED)).doesNotContain("You take");
        } finally {
            Signals.thaw(processes);
        }
        assertThat(ann.await("You take the mug.")).contains(RESUMED);
    }

    private static void signUpInVain(ReplicatedPair.Node node, TelnetClient bob) throws SQLException {
        bob.send("create Bob " + RunningServer.PASSWORD);
        CompletableFuture<String> refusal = CompletableFuture.supplyAsync(() -> bob.await("cannot reach its accounts"));
        await().atMost(PATIENCE).until(() -> {
            node.run("SELECT pg_cancel_backend(pid) " + WAITING_FOR_REPLICA);
            return refusal.isDone();
        });
        assertThat(refusal).isCompleted();
        assertThat(node.run("SELECT name FROM accounts")).contains("Bob");
    }

    private static void awaitRow(ReplicatedPair.Node node, String query) {
        await().atMost(PATIENCE).until(() -> !node.run(query).isEmpty());
    }
}

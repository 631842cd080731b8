package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rowan.database.DatabaseAddress;
import rowan.testing.DatabaseProxy;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** When a standby takes the world, and what is left to the server that it took it from. */
class StandbyLeaseIT {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration LEASE = Duration.ofSeconds(3);
    private static final String NOTE = "INSERT INTO notes (note) VALUES ('late')";

    private final TestDatabase database = Yard.create();
    private final DatabaseProxy proxy = new DatabaseProxy(database.address());
    private final AtomicBoolean isOver = new AtomicBoolean();

    @AfterEach
    void close() throws IOException {
        isOver.set(true);
        proxy.close();
        database.close();
    }

    @Test
    void itSparesALivingServerAndReplacesOneWhoseMachineVanishes() throws Exception {
        try (WorldConnection active = WorldConnection.open(proxy.address(), PATIENCE)) {
            active.startHeartbeat();
            long epoch = active.beginEpoch().epoch();
            CompletableFuture<Optional<WorldConnection>> takeover = standBy(database.address());
            awaitBeats(20);
            assertThat(takeover).isNotDone();

            proxy.freeze();
            try (WorldConnection successor = takeover.get(60, TimeUnit.SECONDS).orElseThrow()) {
                successor.beginEpoch();
                proxy.comeBack();
                assertThat(active.reconnect(epoch)).isEmpty();
            }
        }
    }

    @Test
    void anOutageOfTheDatabaseIsNotHeldAgainstTheActiveServer() throws Exception {
        try (WorldConnection active = WorldConnection.open(proxy.address(), PATIENCE)) {
            active.startHeartbeat();
            CompletableFuture<Optional<WorldConnection>> takeover = standBy(proxy.address());
            awaitBeats(4);

            proxy.freeze();
            await().during(LEASE.plusSeconds(1)).atMost(PATIENCE).until(() -> !takeover.isDone());
            proxy.comeBack();
            awaitBeats(30);
            assertThat(takeover).isNotDone();
        }
    }

    @Test
    void aReplacedServersOtherConnectionsAreEndedAndNewOnesRefused() throws SQLException {
        WorldConnection old = WorldConnection.open(database.address(), PATIENCE);
        old.beginEpoch();
        DatabaseAddress fenced = old.fenced(database.address());
        try (Connection writer = fenced.connect();
                Statement statement = writer.createStatement()) {
            writer.setAutoCommit(false);
            statement.execute(NOTE);
            old.close();

            try (WorldConnection successor = WorldConnection.open(database.address(), PATIENCE)) {
                successor.beginEpoch();
                assertThatThrownBy(writer::commit).isInstanceOf(SQLException.class);
                assertThatThrownBy(fenced::connect).hasMessageContaining("taken over");
                assertThat(database.column("SELECT note FROM notes")).isEmpty();
                successor.fenced(database.address()).connect().close();
            }
        }
    }

    private CompletableFuture<Optional<WorldConnection>> standBy(DatabaseAddress address) {
        return CompletableFuture.supplyAsync(() -> new Standby(address, PATIENCE, LEASE).awaitLock(isOver::get));
    }

    private void awaitBeats(int count) {
        String beats = """
                SELECT coalesce(max(split_part(application_name, ' ', 3)::integer), 0) FROM pg_stat_activity
                WHERE datname = current_database() AND application_name LIKE 'rowan heartbeat %'""";
        await().atMost(PATIENCE).until(() -> Integer.parseInt(database.value(beats)) >= count);
    }
}

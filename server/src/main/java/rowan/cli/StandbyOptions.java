package rowan.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import rowan.Server;
import rowan.content.Migrations;
import rowan.database.Database;
import rowan.database.DatabaseAddress;
import rowan.tick.Standby;
import rowan.tick.WorldConnection;

/** The flags of a server that waits for another to fail, and the ways in which its start differs. */
final class StandbyOptions {
    private static final int MAX_LEASE_SECONDS = 60;
    private static final Duration PORT_TIMEOUT = Duration.ofMinutes(1);
    private static final Duration PORT_RETRY = Duration.ofMillis(500);
    private static final Logger LOG = LoggerFactory.getLogger(StandbyOptions.class);

    @Option(names = "--standby", description = "If another server runs the world, wait and take over when it fails.")
    private boolean standby;

    @Option(
            names = "--lease",
            paramLabel = "SECONDS",
            description = "How long the active server may be silent before this standby takes over (default: 3).")
    private int leaseSeconds = 3;

    private boolean hasWaited;
    private CompletableFuture<Void> stopAsked = new CompletableFuture<>();

    interface Opener<T> {
        T open() throws SQLException, IOException;
    }

    boolean isOn() {
        return standby;
    }

    void check(CommandSpec spec) {
        if (leaseSeconds < 1 || leaseSeconds > MAX_LEASE_SECONDS) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--lease must be from 1 to " + MAX_LEASE_SECONDS + ", not " + leaseSeconds + ".");
        }
    }

    /** Null if a signal comes, or the database is lost, while it waits. */
    @Nullable
    WorldConnection takeWorld(Database database, StopSignal stop, PrintWriter out) throws SQLException, IOException {
        DatabaseAddress address = database.address();
        if (!standby) {
            return WorldConnection.open(address, Server.STATEMENT_TIMEOUT);
        }
        Optional<WorldConnection> locked = WorldConnection.tryOpen(address, Server.STATEMENT_TIMEOUT);
        if (locked.isPresent()) {
            return locked.get();
        }
        hasWaited = true;
        if (Migrations.isOfThisRelease(address)) {
            Server.preloadRules(address);
        } else {
            LOG.warn("The world's schema is not of this release. This standby will try to migrate it on taking over");
        }
        stopAsked = stop.listen();
        out.println("Rowan is standing by: another server runs this world. Its ports open when it takes over.");
        out.flush();
        return new Standby(address, Server.STATEMENT_TIMEOUT, Duration.ofSeconds(leaseSeconds))
                .awaitLock(() -> stopAsked.isDone() || database.lost().isDone())
                .orElse(null);
    }

    /** A takeover skips migration if it can, as this machine's content files may be older than the world's. */
    boolean shouldMigrate(DatabaseAddress address) throws SQLException {
        return !hasWaited || !Migrations.isOfThisRelease(address);
    }

    /** After a takeover, the previous server may still hold the ports, until it resumes or is killed. */
    <T> T whenPortsAreFree(Opener<T> opener) throws SQLException, IOException {
        long end = System.nanoTime() + PORT_TIMEOUT.toNanos();
        for (boolean isFirst = true; ; isFirst = false) {
            try {
                return opener.open();
            } catch (IOException e) {
                if (!hasWaited || stopAsked.isDone() || System.nanoTime() - end > 0) {
                    throw e;
                }
                if (isFirst) {
                    LOG.warn("{} If the last server is frozen, kill it: this one tries for a minute", e.getMessage());
                }
                LockSupport.parkNanos(PORT_RETRY.toNanos());
            }
        }
    }
}

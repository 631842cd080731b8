package rowan.backup;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import rowan.Problem;
import rowan.content.Migrations;
import rowan.content.Release;
import rowan.content.SchemaObject;
import rowan.content.SharedDatabase;
import rowan.content.Sql;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.tick.WorldConnection;

/** A transaction that locks out servers and migrations, in order to replace a world. Closing it rolls back. */
final class ExclusiveTransaction implements AutoCloseable {
    private final DatabaseAddress address;
    private final Connection connection;
    private final ForeignTables foreign;
    private final List<ForeignTables.State> foreignBefore;
    private long replacedEpoch = -1;

    /**
     * Refuses a world that a server is running.
     *
     * @param overwritten foreign tables that it may change
     */
    ExclusiveTransaction(DatabaseAddress address, String purpose, List<String> overwritten) throws SQLException {
        this.address = address;
        connection = BackupConnections.open(address, "rowan " + purpose);
        try {
            keepServersOut(purpose);
            Sql.execute(connection, "SET lock_timeout = 0; SELECT pg_advisory_lock(" + Migrations.LOCK + ")");
            Sql.execute(connection, "SET lock_timeout = '10s'");
            connection.setAutoCommit(false);
            Release.refuseNewer(connection);
            foreign = ForeignTables.find(connection, overwritten);
            foreignBefore = foreign.states(connection);
        } catch (SQLException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    /** Waits a little, since the session of a process that was just killed takes a moment to end. */
    private void keepServersOut(String purpose) throws SQLException {
        try {
            Sql.execute(connection, "SET lock_timeout = '3s'; SELECT pg_advisory_lock(" + WorldConnection.LOCK + ")");
        } catch (SQLException e) {
            if (!"55P03".equals(e.getSQLState())) {
                throw e;
            }
            throw new Problem(
                    "A Rowan server is running this world (" + address + "), or another restore or reset is."
                            + " Nothing was changed.\nStop it and any standby, then " + purpose + " again.",
                    e);
        }
    }

    Connection connection() {
        return connection;
    }

    ForeignTables foreign() {
        return foreign;
    }

    /**
     * Drops what migrations have made, and the objects with these labels. Anything else may be the only copy of
     * someone's work, so it stays unless it depends on the world.
     */
    void clear(Set<String> alsoDrop, Consumer<String> warnings) throws SQLException {
        if (Sql.column(connection, "SELECT to_regclass('engine.clock') IS NOT NULL")
                .contains("t")) {
            replacedEpoch = Long.parseLong(Sql.column(connection, "SELECT coalesce(max(epoch), 0) FROM engine.clock")
                    .get(0));
        }
        boolean isShared = SharedDatabase.isShared(connection);
        Set<String> toDrop =
                new HashSet<>(Sql.column(connection, "SELECT kind || ' ' || name FROM migrations.objects"));
        toDrop.addAll(alsoDrop);
        List<SchemaObject> objects = SchemaObject.all(connection);
        for (SchemaObject object : objects) {
            if (toDrop.contains(object.label())
                    && object.partOf().isEmpty()
                    && !object.removal().isEmpty()) {
                // An earlier drop may have cascaded to it.
                BackupConnections.attempt(connection, object.removal());
            }
        }
        for (SchemaObject object : objects) {
            if (toDrop.contains(object.label()) && object.kind().equals("schema")) {
                BackupConnections.attempt(connection, "DROP SCHEMA " + object.name());
            }
        }
        Sql.execute(connection, "DROP SCHEMA migrations CASCADE");
        SharedDatabase.record(connection, isShared);
        foreign.requireUnchanged(connection, foreignBefore);
        warnOfOthers(
                objects.stream()
                        .filter(object -> !toDrop.contains(object.label()))
                        .toList(),
                warnings);
    }

    private void warnOfOthers(List<SchemaObject> others, Consumer<String> warnings) throws SQLException {
        Set<String> left = Set.copyOf(SchemaObject.labels(SchemaObject.all(connection)));
        WarningList.warn(
                warnings,
                "These were made outside migrations, and go with the old world, on which they depend:",
                SchemaObject.labels(others).stream()
                        .filter(label -> !left.contains(label))
                        .toList());
        WarningList.warn(
                warnings,
                "These tables were made outside migrations, and are not dropped:",
                foreign.without(others).stream()
                        .filter(object -> object.kind().equals("table") && left.contains(object.label()))
                        .map(SchemaObject::name)
                        .toList());
    }

    void commit() throws SQLException {
        if (replacedEpoch >= 0) {
            // If a frozen server of the old world resumes, it must see a newer epoch and stop.
            Sql.execute(connection, "UPDATE engine.clock SET epoch = greatest(epoch, " + (replacedEpoch + 1) + ")");
        }
        Sql.execute(connection, "SET CONSTRAINTS ALL IMMEDIATE; SET LOCAL synchronous_commit = on");
        foreign.requireUnchanged(connection, foreignBefore);
        try {
            connection.commit();
        } catch (SQLException e) {
            throw new Problem(
                    "The commit was not confirmed: " + SqlErrors.describe(e) + "\n" + address
                            + " is either as it was or wholly replaced. Run the command again to be sure.",
                    e);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}

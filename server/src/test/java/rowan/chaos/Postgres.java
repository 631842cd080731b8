package rowan.chaos;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import rowan.database.DatabaseAddress;

/** The PostgreSQL of a run's data folder, seen from outside: whoever started it, and however often. */
final class Postgres implements AutoCloseable {
    private static final int PORT_LINE = 3;

    private final Path home;
    private final Supplier<Path> data;
    private Connection connection;

    Postgres(Path home, Supplier<Path> data) {
        this.home = home;
        this.data = data;
    }

    /** A pid file outlives a kill, so the process must also be running from the run's own folder. */
    Optional<ProcessHandle> postmaster() {
        return pidFile().stream()
                .limit(1)
                .filter(line -> line.matches("\\d+"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(process -> Processes.commandLine(process).contains(home + "/"))
                .findFirst();
    }

    /** Empty if it is not running. */
    List<ProcessHandle> processes() {
        return postmaster().map(Processes::family).orElse(List.of());
    }

    Connection connect() throws SQLException {
        List<String> lines = pidFile();
        if (postmaster().isEmpty() || lines.size() <= PORT_LINE) {
            throw new SQLException("PostgreSQL is not running");
        }
        try {
            String password = Files.readString(data.get().resolve("password")).strip();
            return DatabaseAddress.parse("postgres://rowan:%s@127.0.0.1:%s/rowan?sslmode=disable"
                            .formatted(password, lines.get(PORT_LINE).strip()))
                    .connect();
        } catch (IOException e) {
            throw new SQLException(e);
        }
    }

    /** The first column of each row, or "" for rows with none. */
    synchronized List<String> query(String sql) {
        try {
            if (connection == null || !connection.isValid(0)) {
                close();
                connection = connect();
            }
            List<String> values = new ArrayList<>();
            try (Statement statement = connection.createStatement()) {
                if (statement.execute(sql)) {
                    ResultSet rows = statement.getResultSet();
                    while (rows.next()) {
                        values.add(rows.getMetaData().getColumnCount() == 0 ? "" : rows.getString(1));
                    }
                }
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    boolean finds(String sql) {
        return !query(sql).isEmpty();
    }

    /** Whether a session meets the condition. False while PostgreSQL is not up. */
    boolean hasSession(String condition) {
        try {
            return finds("SELECT FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND " + condition);
        } catch (IllegalStateException notUp) {
            return false;
        }
    }

    @Override
    public synchronized void close() throws SQLException {
        if (connection != null) {
            connection.close();
        }
    }

    private List<String> pidFile() {
        try {
            return Files.readAllLines(data.get().resolve("cluster/postmaster.pid"));
        } catch (IOException stopped) {
            return List.of();
        }
    }
}

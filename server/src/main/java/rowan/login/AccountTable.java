package rowan.login;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLState;
import rowan.database.DatabaseAddress;
import rowan.session.Account;

/** Reads and writes {@code accounts} through a pool of its own. Any thread that may block. */
final class AccountTable implements AutoCloseable {
    record Row(Account account, String passwordHash) {}

    private static final String SELECT = "SELECT id, name, character_id, password_hash FROM accounts WHERE ";

    private final HikariDataSource pool;

    /** @param patience how long to wait for a connection, and for a statement */
    AccountTable(DatabaseAddress database, int connections, Duration patience) {
        HikariConfig config = new HikariConfig();
        config.setPoolName("login");
        config.setJdbcUrl(database.jdbcUrl());
        config.setMaximumPoolSize(connections);
        config.setMinimumIdle(1);
        config.setInitializationFailTimeout(-1);
        config.setConnectionTimeout(patience.toMillis());
        config.setValidationTimeout(patience.toMillis() / 2);
        config.setConnectionInitSql("SET statement_timeout = " + patience.toMillis());
        // A frozen database does not even report a timeout.
        config.addDataSourceProperty("socketTimeout", Long.toString(2 * patience.toSeconds()));
        pool = new HikariDataSource(config);
    }

    Optional<Row> named(Name name) throws SQLException {
        return find("lower(name) = lower(?)", name.text());
    }

    Optional<Row> withId(long id) throws SQLException {
        return find("id = ?", id);
    }

    /** The callings that a new character can have, the default first. */
    List<Calling> callings() throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement select = connection.prepareStatement(
                        "SELECT name, description FROM calling_components ORDER BY list_order, name LIMIT 100");
                ResultSet row = select.executeQuery()) {
            List<Calling> callings = new ArrayList<>();
            while (row.next()) {
                callings.add(new Calling(row.getString("name"), row.getString("description")));
            }
            return callings;
        }
    }

    /** Makes an account and its character, unless the name is taken. With no calling, it has the default. */
    Optional<Account> create(Name name, String passwordHash, @Nullable Calling calling) throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement create = connection.prepareStatement(
                        "SELECT id, name, character_id FROM engine.create_account(?, ?, ?)")) {
            create.setString(1, name.text());
            create.setString(2, passwordHash);
            create.setString(3, calling == null ? null : calling.name());
            try (ResultSet row = create.executeQuery()) {
                row.next();
                return Optional.of(account(row));
            }
        } catch (SQLException e) {
            if (PSQLState.UNIQUE_VIOLATION.getState().equals(e.getSQLState())) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** False if the password has changed since the row was read. */
    boolean replaceHash(Row row, String passwordHash) throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement update = connection.prepareStatement(
                        "UPDATE accounts SET password_hash = ? WHERE id = ? AND password_hash = ?")) {
            update.setString(1, passwordHash);
            update.setLong(2, row.account().id());
            update.setString(3, row.passwordHash());
            return update.executeUpdate() == 1;
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    private Optional<Row> find(String condition, Object value) throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement select = connection.prepareStatement(SELECT + condition)) {
            select.setObject(1, value);
            try (ResultSet row = select.executeQuery()) {
                return row.next()
                        ? Optional.of(new Row(account(row), row.getString("password_hash")))
                        : Optional.empty();
            }
        }
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(row.getLong("id"), row.getString("name"), row.getLong("character_id"));
    }
}

package rowan.database;

import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.Properties;
import javax.net.ssl.SSLException;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;

/** A PostgreSQL that someone else starts and stops. */
public record OutsideDatabase(DatabaseAddress address) implements Database {
    private static final int OLDEST_MAJOR_VERSION = 15;
    private static final String MAKE_A_NEW_ONE =
            "Make a new database: CREATE DATABASE rowan ENCODING 'UTF8' LOCALE 'C.UTF-8' TEMPLATE template0";
    private static final Logger LOG = LoggerFactory.getLogger(OutsideDatabase.class);

    /** Checks that the database answers and can hold a world. */
    public static OutsideDatabase open(DatabaseAddress address) {
        Properties timeouts = new Properties();
        timeouts.setProperty("loginTimeout", "20");
        timeouts.setProperty("socketTimeout", "20");
        try (Connection connection = connectUnlessPooled(address, timeouts)) {
            int version = connection.getMetaData().getDatabaseMajorVersion();
            if (version < OLDEST_MAJOR_VERSION) {
                throw new Problem("%s is PostgreSQL %d. Rowan needs %d or newer: upgrade it, or leave out --db."
                        .formatted(address, version, OLDEST_MAJOR_VERSION));
            }
            String encoding = connection.unwrap(PGConnection.class).getParameterStatus("server_encoding");
            if (!"UTF8".equals(encoding)) {
                throw new Problem(
                        address + " has the encoding " + encoding + ", and Rowan needs UTF8.\n" + MAKE_A_NEW_ONE);
            }
            if (!knowsLetterCase(connection)) {
                LOG.warn(
                        "{} has a locale that knows only ASCII, so players cannot name things that are written with"
                                + " other capitals, such as Greek or Cyrillic. {}",
                        address,
                        MAKE_A_NEW_ONE);
            }
            return new OutsideDatabase(address);
        } catch (SQLException e) {
            String cause = e.getCause() instanceof UnknownHostException ? "the host is unknown" : SqlErrors.describe(e);
            throw new Problem("Cannot connect to " + address + ": " + cause + "\n" + nextStep(e), e);
        }
    }

    private static Connection connectUnlessPooled(DatabaseAddress address, Properties timeouts) throws SQLException {
        if (Pooler.sharesSessions(address, timeouts)) {
            throw new Problem(address + " is a connection pooler in transaction mode, and Rowan's locks and settings"
                    + " belong to sessions.\nConnect to PostgreSQL directly, or put the pooler in session mode.");
        }
        return address.connect(timeouts);
    }

    /** Whether {@code game.fold} can lower every letter that the parser does. */
    static boolean knowsLetterCase(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT lower('ЖΩØ') = 'жωø'")) {
            return row.next() && row.getBoolean(1);
        }
    }

    private static String nextStep(SQLException failure) {
        if (failure.getCause() instanceof SSLException) {
            return "Check sslrootcert, and any client certificate, in --db and the PGSSL variables.";
        }
        return switch (Objects.requireNonNullElse(failure.getSQLState(), "")) {
            case "28P01", "28000", "08004" -> "Check the user and password in --db.";
            case "3D000" -> "Make the database first with CREATE DATABASE, or correct its name in --db.";
            case "08006", "08P01", "22023" -> "Check --db and the PG variables, and the mode of any pooler.";
            default -> "Check that PostgreSQL is running and that --db names its host and port.";
        };
    }

    @Override
    public void close() {}
}

package rowan.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import javax.net.ssl.SSLHandshakeException;
import org.postgresql.Driver;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress.Setup;

/** The hosts of a URL. Among several it finds the primary, trying the last known one first. */
final class Hosts {
    /** The timeout for connecting to a host, unless the URL sets one. */
    private static final String CONNECT_TIMEOUT_SECONDS = "2";

    private static final Logger LOG = LoggerFactory.getLogger(Hosts.class);

    private final List<String> names;
    private volatile int lastGood;

    Hosts(List<String> names) {
        this.names = names;
    }

    boolean areSeveral() {
        return names.size() > 1;
    }

    int firstPort() {
        return Integer.parseInt(names.get(0).substring(names.get(0).lastIndexOf(':') + 1));
    }

    /**
     * Connects, with the setup under the same timeout as the handshake.
     *
     * @param promptly whether to use the short timeout for a single host too. With several it always applies
     */
    Connection connect(String database, Properties properties, boolean promptly, Setup setup) throws SQLException {
        if (!areSeveral()) {
            return promptly || properties.containsKey("connectTimeout")
                    ? openPromptly(toString(), database, properties, setup)
                    : open(toString(), database, properties, setup);
        }
        // The driver would otherwise cache for ten seconds that a promoted replica is a replica.
        properties.setProperty("hostRecheckSeconds", "0");
        int first = lastGood;
        StringBuilder reasons = new StringBuilder("no host is a primary that answers.");
        for (int tried = 0; tried < names.size(); tried++) {
            int index = (first + tried) % names.size();
            try {
                Connection connection = openPromptly(names.get(index), database, properties, setup);
                lastGood = index;
                return connection;
            } catch (SQLException e) {
                reasons.append("\n  ").append(names.get(index)).append(": ").append(SqlErrors.describe(e));
            }
        }
        throw new SQLException(reasons.toString(), "08001");
    }

    @Override
    public String toString() {
        return String.join(",", names);
    }

    /** A frozen PostgreSQL still accepts connections, so the limit covers the whole handshake. */
    private static Connection openPromptly(String host, String database, Properties properties, Setup setup)
            throws SQLException {
        Properties prompt = new Properties();
        prompt.putAll(properties);
        prompt.putIfAbsent("connectTimeout", CONNECT_TIMEOUT_SECONDS);
        prompt.setProperty("socketTimeout", prompt.getProperty("connectTimeout"));
        String later = properties.getProperty("socketTimeout", "0");
        if (!later.matches("\\d{1,6}")) {
            throw new SQLException("socketTimeout is not a number of seconds", "22023");
        }
        Connection connection = open(host, database, prompt, setup);
        connection.setNetworkTimeout(Runnable::run, Integer.parseInt(later) * 1000);
        return connection;
    }

    private static Connection open(String host, String database, Properties properties, Setup setup)
            throws SQLException {
        Connection connection = logIn(host, database, properties);
        try {
            setup.prepare(connection);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** Under {@code sslmode=prefer} libpq goes on without TLS after a failed handshake, where the driver gives up. */
    private static Connection logIn(String host, String database, Properties properties) throws SQLException {
        try {
            return callDriver(host, database, properties);
        } catch (SQLException e) {
            if (!(e.getCause() instanceof SSLHandshakeException)
                    || !UrlParameters.followLibpq(properties)
                    || !properties.getProperty("sslmode", "prefer").equals("prefer")) {
                throw e;
            }
            LOG.warn("Trying {} without TLS, as sslmode=prefer allows. {}", host, e.getMessage());
            Properties plain = new Properties();
            plain.putAll(properties);
            plain.setProperty("sslmode", "disable");
            return callDriver(host, database, plain);
        }
    }

    private static Connection callDriver(String host, String database, Properties properties) throws SQLException {
        Connection connection = new Driver().connect("jdbc:postgresql://" + host + "/" + database, properties);
        if (connection == null) {
            throw new SQLException("The driver does not accept the address " + host + "/" + database, "08001");
        }
        return connection;
    }
}

package rowan.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.postgresql.Driver;

/** The hosts of a URL. Of several, it finds the primary, and asks first where it last found it. */
final class Hosts {
    /** How long a host may be silent while it is being connected to, unless the URL says. */
    private static final String PATIENCE_SECONDS = "2";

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

    /** @param promptly whether to give up soon on a lone host, as is always done on one of several */
    Connection connect(String database, Properties properties, boolean promptly) throws SQLException {
        if (!areSeveral()) {
            return promptly ? openPromptly(toString(), database, properties) : open(toString(), database, properties);
        }
        // The driver would go on believing for ten seconds that a promoted replica is a replica.
        properties.setProperty("hostRecheckSeconds", "0");
        int first = lastGood;
        StringBuilder reasons = new StringBuilder("no host is a primary that answers.");
        for (int tried = 0; tried < names.size(); tried++) {
            int index = (first + tried) % names.size();
            try {
                Connection connection = openPromptly(names.get(index), database, properties);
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
    private static Connection openPromptly(String host, String database, Properties properties) throws SQLException {
        Properties prompt = new Properties();
        prompt.putAll(properties);
        prompt.putIfAbsent("connectTimeout", PATIENCE_SECONDS);
        prompt.setProperty("socketTimeout", prompt.getProperty("connectTimeout"));
        String later = properties.getProperty("socketTimeout", "0");
        if (!later.matches("\\d{1,6}")) {
            throw new SQLException("socketTimeout is not a number of seconds", "22023");
        }
        Connection connection = open(host, database, prompt);
        connection.setNetworkTimeout(Runnable::run, Integer.parseInt(later) * 1000);
        return connection;
    }

    private static Connection open(String host, String database, Properties properties) throws SQLException {
        Connection connection = new Driver().connect("jdbc:postgresql://" + host + "/" + database, properties);
        if (connection == null) {
            throw new SQLException("The driver does not accept the address " + host + "/" + database, "08001");
        }
        return connection;
    }
}

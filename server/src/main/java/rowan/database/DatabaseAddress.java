package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.StringJoiner;
import javax.sql.DataSource;

/** Where a PostgreSQL database is and how to log in to it. {@link #toString()} is safe to log. */
public final class DatabaseAddress {
    /** Runs on each new connection before anything else does. */
    public interface Setup {
        void prepare(Connection connection) throws SQLException;
    }

    private static final Setup NO_SETUP = connection -> {};

    private final Hosts hosts;
    private final String database;
    /** Under the JDBC driver's names, user and password included. */
    private final Map<String, String> parameters;

    private final Setup setup;

    private DatabaseAddress(Hosts hosts, String database, Map<String, String> parameters, Setup setup) {
        this.hosts = hosts;
        this.database = database;
        this.parameters = parameters;
        this.setup = setup;
    }

    static DatabaseAddress loopback(int port, String database, String user, String password) {
        Hosts hosts = new Hosts(List.of("127.0.0.1:" + port));
        return new DatabaseAddress(hosts, database, Map.of("user", user, "password", password), NO_SETUP);
    }

    /** Reads a {@code postgres://}, {@code postgresql://} or {@code jdbc:postgresql://} URL. */
    public static DatabaseAddress parse(String url) {
        return parse(url, System.getenv());
    }

    /** A {@code postgres} URL is read as libpq would in this environment, and a JDBC one as the driver would. */
    public static DatabaseAddress parse(String url, Map<String, String> environment) {
        DatabaseUrl parsed = DatabaseUrl.parse(url);
        Map<String, String> parameters = parsed.isJdbc()
                ? UrlParameters.fromJdbc(parsed.settings())
                : UrlParameters.fromLibpq(
                        LibpqSettings.resolve(parsed.settings(), environment),
                        LibpqSettings.certificateFolder(environment));
        List<String> hosts = DatabaseUrl.hosts(
                Objects.requireNonNullElse(parameters.remove("host"), ""),
                Objects.requireNonNullElse(parameters.remove("port"), ""));
        String database = Objects.requireNonNullElse(parameters.remove("dbname"), "");
        if (database.isEmpty()) {
            database = parameters.getOrDefault("user", System.getProperty("user.name"));
        }
        if (hosts.size() > 1) {
            parameters.putIfAbsent("targetServerType", "primary");
        }
        return new DatabaseAddress(new Hosts(hosts), database, parameters, NO_SETUP);
    }

    public Connection connect() throws SQLException {
        return connect(new Properties());
    }

    /** Connects with further driver properties, which win over those of the URL. */
    public Connection connect(Properties extra) throws SQLException {
        return connect(extra, false);
    }

    /** Times out within seconds on an unresponsive host, for callers that retry. */
    public Connection connectPromptly(Properties extra) throws SQLException {
        return connect(extra, true);
    }

    /** For a pool. */
    public DataSource dataSource(Properties extra) {
        return new AddressDataSource(this, extra);
    }

    /** Another database of the same server, without this one's setup. */
    public DatabaseAddress withDatabase(String name) {
        return new DatabaseAddress(hosts, name, parameters, NO_SETUP);
    }

    public DatabaseAddress withSetup(Setup first) {
        return new DatabaseAddress(hosts, database, parameters, first);
    }

    /** A complete JDBC URL, password included. */
    public String jdbcUrl() {
        return "jdbc:postgresql://" + location() + query(UrlParameters.forPlainJdbc(parameters));
    }

    /** A complete URL for psql and other libpq tools, password included. */
    public String psqlUrl() {
        Map<String, String> rest = UrlParameters.forLibpq(parameters);
        String user = Objects.requireNonNullElse(rest.remove("user"), "");
        String password = rest.remove("password");
        String login = encode(user) + (password == null ? "" : ":" + encode(password));
        return "postgresql://" + (login.isEmpty() ? "" : login + "@") + location() + query(rest);
    }

    @Override
    public String toString() {
        String user = parameters.get("user");
        return "postgresql://" + (user == null ? "" : encode(user) + "@") + location();
    }

    /** Of the first host. */
    int port() {
        return hosts.firstPort();
    }

    /** Sets nothing in the session, which may belong to a pool that others share. */
    Connection connectUnprepared(Properties extra) throws SQLException {
        return hosts.connect(encode(database), properties(extra), false, NO_SETUP);
    }

    private Connection connect(Properties extra, boolean promptly) throws SQLException {
        Properties properties = properties(extra);
        Connection connection = hosts.connect(
                encode(database), properties, promptly, opened -> SessionSettings.applyToNew(opened, properties));
        try {
            setup.prepare(connection);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    private Properties properties(Properties extra) {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", "rowan");
        properties.putAll(parameters);
        properties.putAll(extra);
        return properties;
    }

    private String location() {
        return hosts + "/" + encode(database);
    }

    private static String query(Map<String, String> parameters) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        parameters.forEach((name, value) -> query.add(encode(name) + "=" + encode(value)));
        return query.toString();
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}

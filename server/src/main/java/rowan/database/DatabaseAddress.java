package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import rowan.Problem;

/** Where a PostgreSQL database is and how to log in to it. {@link #toString()} is safe to log. */
public final class DatabaseAddress {
    private static final Pattern URL = Pattern.compile("(?<scheme>postgres|postgresql|jdbc:postgresql)://"
            + "(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
            + "(?<hosts>[^/?@]*)(?:/(?<database>[^?@]*))?(?:\\?(?<query>.*))?");
    private static final Pattern HOST = Pattern.compile("(\\[[\\p{XDigit}:.]+]|[\\w.-]*)(?::(\\d{1,5}))?");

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
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            throw malformed("it does not have the expected form");
        }
        boolean jdbc = parts.group("scheme").startsWith("jdbc");
        Map<String, String> parameters = new LinkedHashMap<>();
        for (String name : List.of("user", "password")) {
            String value = parts.group(name);
            if (value != null && !value.isEmpty()) {
                parameters.put(name, decode(value, false));
            }
        }
        for (String pair : Objects.requireNonNullElse(parts.group("query"), "").split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] halves = pair.split("=", 2);
                String value = halves.length == 2 ? decode(halves[1], jdbc) : "";
                UrlParameters.putForJdbc(parameters, decode(halves[0], jdbc), value);
            }
        }
        List<String> hosts = hosts(
                Objects.requireNonNullElse(parameters.remove("host"), parts.group("hosts")),
                Objects.requireNonNullElse(parameters.remove("port"), "5432"));
        String path = decode(Objects.requireNonNullElse(parts.group("database"), ""), jdbc);
        String database = Objects.requireNonNullElse(parameters.remove("dbname"), path);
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

    /** Gives up within seconds on a host that is silent, for callers that try again. */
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
        return "jdbc:postgresql://" + location() + query(parameters);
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

    private Connection connect(Properties extra, boolean promptly) throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", "rowan");
        properties.putAll(parameters);
        properties.putAll(extra);
        Connection connection = hosts.connect(encode(database), properties, promptly);
        try {
            setup.prepare(connection);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    private String location() {
        return hosts + "/" + encode(database);
    }

    private static List<String> hosts(String list, String defaultPort) {
        List<String> hosts = new ArrayList<>();
        for (String entry : list.split(",", -1)) {
            if (decode(entry, false).startsWith("/")) {
                throw malformed("it names a Unix socket, and Rowan connects by TCP only");
            }
            Matcher host = HOST.matcher(entry);
            if (!host.matches()) {
                throw malformed("its host or port is not valid");
            }
            String port = Objects.requireNonNullElse(host.group(2), defaultPort);
            if (!port.matches("[1-9]\\d{0,4}") || Integer.parseInt(port) > 65_535) {
                throw malformed("its port is not a number from 1 to 65535");
            }
            hosts.add((host.group(1).isEmpty() ? "localhost" : host.group(1)) + ":" + port);
        }
        return hosts;
    }

    private static String query(Map<String, String> parameters) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        parameters.forEach((name, value) -> query.add(encode(name) + "=" + encode(value)));
        return query.toString();
    }

    /** The JDBC driver reads a plus as a space; libpq does not. */
    private static String decode(String text, boolean plusIsSpace) {
        try {
            return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw malformed("a % in it is not followed by two hexadecimal digits");
        }
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** Never quotes the URL, as any part of a malformed one may be the password. */
    private static Problem malformed(String reason) {
        return new Problem("The database URL cannot be used: " + reason + ".\n"
                + "Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with signs such as / ? % in the password"
                + " percent-encoded, or jdbc:postgresql://HOST:PORT/DATABASE?user=USER&password=PASSWORD.");
    }
}

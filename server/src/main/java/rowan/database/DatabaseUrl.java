package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.Problem;

/**
 * A database URL taken apart.
 *
 * @param settings its parameters, and its other parts under libpq's names: user, password, host, port and dbname
 */
record DatabaseUrl(boolean isJdbc, Map<String, String> settings) {
    private static final Pattern URL = Pattern.compile("(?<scheme>postgres|postgresql|jdbc:postgresql)://"
            + "(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
            + "(?<hosts>[^/?@]*)(?:/(?<database>[^?@]*))?(?:\\?(?<query>.*))?");
    private static final Pattern HOST_AND_PORT = Pattern.compile("(?:\\[([^]]+)]|([^:]*))(?::(\\d*))?");

    static DatabaseUrl parse(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            throw malformed("it does not have the expected form");
        }
        boolean isJdbc = parts.group("scheme").startsWith("jdbc");
        Map<String, String> settings = new LinkedHashMap<>();
        for (String name : List.of("user", "password")) {
            settings.put(name, decode(Objects.requireNonNullElse(parts.group(name), ""), false));
        }
        StringJoiner hosts = new StringJoiner(",");
        StringJoiner ports = new StringJoiner(",");
        for (String entry : parts.group("hosts").split(",", -1)) {
            Matcher host = HOST_AND_PORT.matcher(entry);
            if (!host.matches()) {
                throw malformed("its host or port is not valid");
            }
            hosts.add(decode(Objects.requireNonNullElse(host.group(1), host.group(2)), false));
            ports.add(Objects.requireNonNullElse(host.group(3), ""));
        }
        settings.put("host", hosts.toString());
        settings.put("port", ports.toString());
        settings.put("dbname", decode(Objects.requireNonNullElse(parts.group("database"), ""), isJdbc));
        settings.values().removeIf(String::isEmpty);
        for (String pair : Objects.requireNonNullElse(parts.group("query"), "").split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] halves = pair.split("=", 2);
            String name = decode(halves[0], isJdbc);
            if (!name.matches("[\\w.]+") || (halves.length == 1 && !isJdbc)) {
                throw malformed("a parameter is not written as NAME=VALUE");
            }
            String value = halves.length == 2 ? decode(halves[1], isJdbc) : "";
            // Of two parameters that mean the same, the later wins.
            settings.remove(name);
            settings.put(name, value);
        }
        return new DatabaseUrl(isJdbc, settings);
    }

    /** Pairs a list of hosts with a list of ports, or with one port for all, as {@code host:port}. */
    static List<String> hosts(String hostList, String portList) {
        String[] names = hostList.split(",", -1);
        String[] ports = portList.split(",", -1);
        if (ports.length != 1 && ports.length != names.length) {
            throw malformed("it has %d ports for %d hosts".formatted(ports.length, names.length));
        }
        List<String> hosts = new ArrayList<>();
        for (int i = 0; i < names.length; i++) {
            String name = names[i].isEmpty() ? "localhost" : names[i];
            if (name.startsWith("/") || name.startsWith("@")) {
                throw malformed("it or PGHOST names a Unix socket, and Rowan connects by TCP only");
            }
            if (!name.matches("[\\w.-]+|\\p{XDigit}*:\\p{XDigit}*:[\\p{XDigit}:.]*")) {
                throw malformed("its host or port is not valid");
            }
            String given = ports[ports.length == 1 ? 0 : i];
            String port = given.isEmpty() ? "5432" : given;
            if (!port.matches("[1-9]\\d{0,4}") || Integer.parseInt(port) > 65_535) {
                throw malformed("its port is not a number from 1 to 65535");
            }
            hosts.add((name.contains(":") ? "[" + name + "]" : name) + ":" + port);
        }
        return hosts;
    }

    /** Leaves the password out. */
    @Override
    public String toString() {
        return settings.keySet().toString();
    }

    /** The JDBC driver reads a plus as a space; libpq does not. */
    private static String decode(String text, boolean plusIsSpace) {
        try {
            return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw malformed("a % in it is not followed by two hexadecimal digits");
        }
    }

    /** Never quotes the URL, as any part of a malformed one may be the password. */
    private static Problem malformed(String reason) {
        return new Problem("The database URL cannot be used: " + reason + ".\n"
                + "Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with signs such as / ? % in the password"
                + " percent-encoded, or jdbc:postgresql://HOST:PORT/DATABASE?user=USER&password=PASSWORD.");
    }
}

package rowan.database;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import rowan.Problem;

/** Translates connection parameters between libpq's names and the JDBC driver's. */
final class UrlParameters {
    private static final Map<String, String> JDBC_NAMES = Map.of(
            "application_name", "ApplicationName",
            "connect_timeout", "connectTimeout",
            "channel_binding", "channelBinding",
            "gssencmode", "gssEncMode",
            "krbsrvname", "kerberosServerName",
            "require_auth", "requireAuth",
            "sslnegotiation", "sslNegotiation");
    private static final Set<String> SAME_IN_BOTH =
            Set.of("user", "password", "options", "sslmode", "sslcert", "sslkey", "sslrootcert", "sslpassword");
    /** Only {@link LibpqSslFactory} reads these. */
    private static final List<String> UNKNOWN_TO_DRIVER =
            List.of("sslcrl", "sslcertmode", "sslsni", "ssl_min_protocol_version", "ssl_max_protocol_version");

    private UrlParameters() {}

    static Map<String, String> fromJdbc(Map<String, String> settings) {
        Map<String, String> parameters = new LinkedHashMap<>();
        settings.forEach((name, value) -> parameters.put(JDBC_NAMES.getOrDefault(name, name), value));
        String wanted = parameters.remove("target_session_attrs");
        if (wanted != null) {
            parameters.put(
                    "targetServerType",
                    switch (wanted) {
                        case "read-write" -> "primary";
                        case "read-only", "standby" -> "secondary";
                        case "prefer-standby" -> "preferSecondary";
                        default -> wanted;
                    });
        }
        return parameters;
    }

    static Map<String, String> fromLibpq(Map<String, String> settings, Path certificateFolder) {
        Map<String, String> parameters = fromJdbc(settings);
        // The driver would look the service up again, by its own rules.
        parameters.remove("service");
        String fallbackName = parameters.remove("fallback_application_name");
        if (fallbackName != null) {
            parameters.putIfAbsent("ApplicationName", fallbackName);
        }
        parameters.put("tcpKeepAlive", Boolean.toString(!"0".equals(parameters.remove("keepalives"))));
        parameters.put("sslfactory", LibpqSslFactory.class.getName());
        parameters.put("sslfactoryarg", certificateFolder.toString());
        return parameters;
    }

    static boolean followLibpq(Map<?, ?> parameters) {
        return LibpqSslFactory.class.getName().equals(parameters.get("sslfactory"));
    }

    /** Leaves out what only the JDBC driver knows, as libpq refuses unknown names. */
    static Map<String, String> forLibpq(Map<String, String> jdbc) {
        Map<String, String> libpq = new LinkedHashMap<>(jdbc);
        libpq.keySet().removeIf(name -> !SAME_IN_BOTH.contains(name) && !UNKNOWN_TO_DRIVER.contains(name));
        JDBC_NAMES.forEach((name, jdbcName) -> {
            String value = jdbc.get(jdbcName);
            if (value != null) {
                libpq.put(name, value);
            }
        });
        if (Set.of("", "true").contains(jdbc.getOrDefault("ssl", "false"))) {
            libpq.putIfAbsent("sslmode", "verify-full");
        }
        if ("primary".equals(jdbc.get("targetServerType"))) {
            libpq.put("target_session_attrs", "read-write");
        }
        return libpq;
    }

    /** For a tool that has the JDBC driver and not Rowan's classes. It verifies the server if Rowan requires that. */
    static Map<String, String> forPlainJdbc(Map<String, String> parameters) {
        if (!followLibpq(parameters)) {
            return parameters;
        }
        for (String name : UNKNOWN_TO_DRIVER) {
            if (parameters.containsKey(name)) {
                throw new Problem("A JDBC URL has no way to say " + name + ".");
            }
        }
        Map<String, String> plain = new LinkedHashMap<>(parameters);
        plain.remove("sslfactory");
        Path usualRoot = Path.of(String.valueOf(plain.remove("sslfactoryarg")), "root.crt");
        String mode = plain.getOrDefault("sslmode", "prefer");
        if (Files.exists(usualRoot) && mode.matches("require|verify-.*")) {
            plain.putIfAbsent("sslrootcert", usualRoot.toString());
        }
        if (plain.remove("sslrootcert", "system")) {
            plain.put("sslfactory", DefaultJavaSSLFactory.class.getName());
        } else if (plain.containsKey("sslrootcert")) {
            plain.replace("sslmode", "require", "verify-ca");
        }
        return plain;
    }
}

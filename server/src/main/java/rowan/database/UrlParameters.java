package rowan.database;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Translates connection parameters between libpq's names and the JDBC driver's. */
final class UrlParameters {
    private static final Map<String, String> JDBC_NAMES = Map.of(
            "application_name", "ApplicationName",
            "connect_timeout", "connectTimeout",
            "channel_binding", "channelBinding",
            "gssencmode", "gssEncMode",
            "sslnegotiation", "sslNegotiation");
    private static final Set<String> SAME_IN_BOTH =
            Set.of("user", "password", "options", "sslmode", "sslcert", "sslkey", "sslrootcert", "sslpassword");

    private UrlParameters() {}

    static void putForJdbc(Map<String, String> parameters, String name, String value) {
        if (name.equals("target_session_attrs")) {
            parameters.put(
                    "targetServerType",
                    switch (value) {
                        case "read-write" -> "primary";
                        case "read-only", "standby" -> "secondary";
                        case "prefer-standby" -> "preferSecondary";
                        default -> value;
                    });
        } else {
            parameters.put(JDBC_NAMES.getOrDefault(name, name), value);
        }
    }

    /** Leaves out what only the JDBC driver knows, as libpq refuses unknown names. */
    static Map<String, String> forLibpq(Map<String, String> jdbc) {
        Map<String, String> libpq = new LinkedHashMap<>(jdbc);
        libpq.keySet().retainAll(SAME_IN_BOTH);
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
}

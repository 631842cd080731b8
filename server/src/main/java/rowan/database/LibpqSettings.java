package rowan.database;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.Problem;

/**
 * Completes a {@code postgres://} URL as libpq does, from the service file and then the environment. A setting that
 * Rowan cannot honour is refused.
 */
final class LibpqSettings {
    private static final String ANY = "";
    private static final String NUMBER = "\\d{1,6}";
    private static final String UNSUPPORTED = "(?!)";
    private static final String TLS_VERSIONS = "TLSv1|TLSv1.1|TLSv1.2|TLSv1.3";

    /** @param values a regex for the values that Rowan supports */
    private record Keyword(String name, String variable, String values) {}

    /** The keywords of libpq 18, and the three variables that set a session's defaults. */
    private static final List<Keyword> KEYWORDS = List.of(
            new Keyword("host", "PGHOST", ANY),
            new Keyword("port", "PGPORT", ANY),
            new Keyword("dbname", "PGDATABASE", ANY),
            new Keyword("user", "PGUSER", ANY),
            new Keyword("password", "PGPASSWORD", ANY),
            new Keyword("service", "PGSERVICE", ANY),
            new Keyword("options", "PGOPTIONS", ANY),
            new Keyword("application_name", "PGAPPNAME", ANY),
            new Keyword("fallback_application_name", "", ANY),
            new Keyword("connect_timeout", "PGCONNECT_TIMEOUT", NUMBER),
            new Keyword("client_encoding", "PGCLIENTENCODING", "UTF8|utf8|UTF-8|utf-8|auto"),
            new Keyword("keepalives", "", "0|1"),
            new Keyword(
                    "target_session_attrs",
                    "PGTARGETSESSIONATTRS",
                    "any|read-write|read-only|primary|standby|prefer-standby"),
            new Keyword("load_balance_hosts", "PGLOADBALANCEHOSTS", "disable"),
            new Keyword("min_protocol_version", "PGMINPROTOCOLVERSION", "3.0"),
            new Keyword("max_protocol_version", "PGMAXPROTOCOLVERSION", "3.0|3.2|latest"),
            new Keyword("channel_binding", "PGCHANNELBINDING", "disable|prefer|require"),
            new Keyword("require_auth", "PGREQUIREAUTH", ANY),
            new Keyword("gssencmode", "PGGSSENCMODE", "disable|prefer|require"),
            new Keyword("krbsrvname", "PGKRBSRVNAME", ANY),
            new Keyword("gssdelegation", "PGGSSDELEGATION", "0"),
            new Keyword("sslmode", "PGSSLMODE", "disable|allow|prefer|require|verify-ca|verify-full"),
            new Keyword("sslnegotiation", "PGSSLNEGOTIATION", "postgres|direct"),
            new Keyword("sslrootcert", "PGSSLROOTCERT", ANY),
            new Keyword("sslcrl", "PGSSLCRL", ANY),
            new Keyword("sslcert", "PGSSLCERT", ANY),
            new Keyword("sslkey", "PGSSLKEY", ANY),
            new Keyword("sslpassword", "", ANY),
            new Keyword("sslcertmode", "PGSSLCERTMODE", "disable|allow"),
            new Keyword("sslsni", "PGSSLSNI", "0|1"),
            new Keyword("sslcompression", "PGSSLCOMPRESSION", "0"),
            new Keyword("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", TLS_VERSIONS),
            new Keyword("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION", "TLSv1.2|TLSv1.3"),
            new Keyword(SessionSettings.TIME_ZONE, "PGTZ", ANY),
            new Keyword("datestyle", "PGDATESTYLE", UNSUPPORTED),
            new Keyword("geqo", "PGGEQO", UNSUPPORTED),
            new Keyword("hostaddr", "PGHOSTADDR", UNSUPPORTED),
            new Keyword("sslcrldir", "PGSSLCRLDIR", UNSUPPORTED),
            new Keyword("requirepeer", "PGREQUIREPEER", UNSUPPORTED),
            new Keyword("gsslib", "PGGSSLIB", UNSUPPORTED));

    private static final Set<String> WEAK_MODES = Set.of("disable", "allow", "prefer");

    private final Map<String, String> environment;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Map<String, String> origins = new HashMap<>();

    private LibpqSettings(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Under libpq's names. None is empty. */
    static Map<String, String> resolve(Map<String, String> url, Map<String, String> environment) {
        return new LibpqSettings(environment).resolve(url);
    }

    /** Where libpq looks for {@code root.crt} and its like. */
    static Path certificateFolder(Map<String, String> environment) {
        return home(environment).resolve(Binaries.WINDOWS ? "" : ".postgresql");
    }

    static Path home(Map<String, String> environment) {
        String home = environment.getOrDefault(Binaries.WINDOWS ? "APPDATA" : "HOME", "");
        return Path.of(home.isEmpty() ? System.getProperty("user.home") : home, Binaries.WINDOWS ? "postgresql" : "");
    }

    private Map<String, String> resolve(Map<String, String> url) {
        withoutOldSpellings(url).forEach((name, value) -> offer(name, value, name + " in the database URL"));
        String service = settings.getOrDefault("service", variable("PGSERVICE"));
        if (!service.isEmpty()) {
            ServiceFile.read(service, environment)
                    .forEach((name, value) -> offer(name, value, name + " in the service " + service));
        }
        for (Keyword keyword : KEYWORDS) {
            if (!variable(keyword.variable()).isEmpty()) {
                offer(keyword.name(), variable(keyword.variable()), keyword.variable() + " in the environment");
            }
        }
        if (variable("PGREQUIRESSL").startsWith("1")) {
            offer("sslmode", "require", "PGREQUIRESSL in the environment");
        }
        // An empty value overrides the environment's, and means the default.
        settings.entrySet()
                .removeIf(set -> set.getValue().isEmpty() && !set.getKey().equals("sslmode"));
        settings.forEach(this::check);
        if ("system".equals(settings.get("sslrootcert"))) {
            useSystemRoots();
        }
        if ("direct".equals(settings.get("sslnegotiation"))
                && WEAK_MODES.contains(settings.getOrDefault("sslmode", "prefer"))) {
            throw refusal("sslnegotiation", "direct needs sslmode=require or stronger");
        }
        return settings;
    }

    private static Map<String, String> withoutOldSpellings(Map<String, String> url) {
        Map<String, String> modern = new LinkedHashMap<>();
        url.forEach((name, value) -> {
            if (name.equals("ssl") && value.equals("true")) {
                modern.put("sslmode", "require");
            } else if (name.equals("requiressl")) {
                modern.put("sslmode", value.startsWith("1") ? "require" : "prefer");
            } else {
                modern.put(name, value);
            }
        });
        return modern;
    }

    private void offer(String name, String value, String origin) {
        settings.putIfAbsent(name, value);
        origins.putIfAbsent(name, origin);
    }

    private void check(String name, String value) {
        String values = KEYWORDS.stream()
                .filter(keyword -> keyword.name().equals(name))
                .map(Keyword::values)
                .findFirst()
                .orElse(UNSUPPORTED);
        if (values.equals(UNSUPPORTED)) {
            throw refusal(
                    name,
                    name.equals("passfile")
                            ? "name the file in the variable PGPASSFILE instead"
                            : "Rowan does not support it, so remove it");
        }
        if (!values.equals(ANY) && !value.matches(values)) {
            throw refusal(name, "it must be " + (values.equals(NUMBER) ? "a number" : values.replace("|", " or ")));
        }
    }

    /** Anyone can get a certificate from a public authority, so only its host name proves anything. */
    private void useSystemRoots() {
        settings.putIfAbsent("sslmode", "verify-full");
        if (!"verify-full".equals(settings.get("sslmode"))) {
            throw refusal("sslmode", "sslrootcert=system needs sslmode=verify-full");
        }
        if (!variable("SSL_CERT_FILE").isEmpty()) {
            settings.put("sslrootcert", variable("SSL_CERT_FILE"));
        } else if (!variable("SSL_CERT_DIR").isEmpty()) {
            throw refusal("sslrootcert", "Rowan does not read SSL_CERT_DIR, so name a file in SSL_CERT_FILE");
        }
    }

    private String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    private Problem refusal(String name, String reason) {
        return new Problem("Cannot use " + origins.get(name) + ": " + reason + ".");
    }
}

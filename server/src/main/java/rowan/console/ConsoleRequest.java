package rowan.console;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import rowan.rules.Resources;

/** The console's requests. Each is one statement, which reads the caller and the arguments from {@code request}. */
enum ConsoleRequest {
    WELCOME,
    REGISTRY,
    ZONE,
    SEARCH,
    ENTITY,
    ONLINE,
    TICKS,
    BUILD;

    private static final String HEAD =
            "WITH request AS NOT MATERIALIZED (SELECT ?::bigint AS builder, ?::text AS role, ?::jsonb AS asked)\n";

    static Optional<ConsoleRequest> named(String word) {
        return Arrays.stream(values()).filter(each -> each.word().equals(word)).findFirst();
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    String readSql() {
        return HEAD + "SELECT * FROM (\n" + Resources.read("rowan/console/" + word() + ".sql") + ") AS answer";
    }
}

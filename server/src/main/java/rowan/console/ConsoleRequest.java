package rowan.console;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import rowan.rules.Resources;

/** What the page can ask. Each is one statement, which finds who asks and their arguments in {@code request}. */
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

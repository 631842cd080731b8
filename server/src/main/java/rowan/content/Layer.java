package rowan.content;

import java.util.Locale;

/** The three Flyway histories, in the order that they run. */
enum Layer {
    ENGINE,
    BUNDLED,
    OPERATOR;

    static final String SCHEMA = "migrations";

    /** The value of {@code rowan.layer} while its files run. */
    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    String historyTable() {
        return label() + "_history";
    }
}

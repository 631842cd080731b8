package rowan.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What becomes of a message for a viewer from whom one of its entities is hidden, or who knows it by another name. */
public enum Perceived {
    /** It is not shown to one who does not perceive who does it, even if it does not name them. */
    SEEN,
    /** It is shown, with "someone" for whoever is hidden. */
    HEARD,
    /** Nothing in it counts as hidden, but other names still apply. */
    NOTICED,
    /** Everyone gets the true names. */
    OWN_NAMES;

    /** The column in which a row overrides its message. */
    public static final String COLUMN = "perception";

    /** What the row's own column says, or else {@code usual}. */
    public static @Nullable Perceived of(Event event, @Nullable Perceived usual) {
        String given = event.text(COLUMN);
        if (given != null) {
            for (Perceived value : values()) {
                if (value.name().toLowerCase(Locale.ROOT).equals(given)) {
                    return value;
                }
            }
        }
        return usual;
    }
}

package rowan.content;

import java.util.Locale;

/** The choice of bundled world. */
public enum World {
    STARTER,
    NONE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

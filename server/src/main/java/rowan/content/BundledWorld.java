package rowan.content;

import java.util.Locale;

/** The choice of bundled world. */
public enum BundledWorld {
    STARTER,
    NONE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package rowan.protocol.text;

import java.util.Locale;

/** What a piece of text is. Each client decides how that looks. */
public enum Style {
    PLAIN,
    TITLE,
    EXIT,
    THING,
    SPEECH,
    COMMAND,
    NOTICE,
    FAINT;

    private final String label = name().toLowerCase(Locale.ROOT);

    /** As markup and clients spell it. */
    public String label() {
        return label;
    }
}

package rowan.areas;

/** Text keeps its dialect's colour codes: {@code @r} in tbaMUD, a brace and a letter in ROM and Merc, none in Circle. */
public enum Dialect {
    CIRCLE("CircleMUD"),
    TBA("tbaMUD"),
    ROM("ROM"),
    MERC("Merc");

    private final String title;

    Dialect(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether areas are single {@code .are} files, as opposed to a file for each kind of record. */
    public boolean isMercFamily() {
        return this == ROM || this == MERC;
    }
}

package rowan.protocol.text;

/** Shows styles on a terminal. Yellow, blue, white and the bright colours each vanish on some common background. */
public final class Ansi {
    public static final String RESET = "\033[0m";

    private Ansi() {}

    /** The sequence that starts a style, or nothing for plain text. */
    public static String start(Style style) {
        return switch (style) {
            case PLAIN -> "";
            case TITLE -> "\033[1m";
            case EXIT -> "\033[32m";
            case THING, COMMAND -> "\033[36m";
            case SPEECH -> "\033[35m";
            case NOTICE -> "\033[31m";
            case FAINT -> "\033[2m";
        };
    }
}

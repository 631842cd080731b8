package rowan.areas;

/** A parse error, which ends the reading of one file. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String reason;

    Malformed(int line, String reason) {
        super(reason, null, false, false);
        this.line = line;
        this.reason = reason;
    }

    int line() {
        return line;
    }

    Notice in(String file) {
        return new Notice(new SourceLocation(file, line), reason);
    }
}

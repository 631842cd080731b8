package rowan.areas;

/** An error, a warning, or the reason that a file was left out. */
public record Notice(SourceLocation origin, String message) {
    @Override
    public String toString() {
        return origin + ": " + message;
    }
}

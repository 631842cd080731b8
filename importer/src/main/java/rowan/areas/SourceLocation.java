package rowan.areas;

/** Where something was read. Line 0 stands for the whole file. */
public record SourceLocation(String file, int line) {
    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line;
    }
}

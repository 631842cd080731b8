package rowan.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** A progress line that is redrawn in place. It prints nothing unless standard error is a terminal. */
final class ProgressLine implements AutoCloseable {
    private static final int WIDTH = 60;

    private final PrintWriter err;
    private final boolean shown;
    private int length;

    ProgressLine(PrintWriter err, boolean shown) {
        this.err = err;
        this.shown = shown;
    }

    /** Java knows only whether input and output are a terminal, so Linux is asked about standard error. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in Java 17.
    static boolean onTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty|console).*");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }

    void show(String text) {
        if (shown) {
            String line = ImportReport.printable(text.substring(0, Math.min(text.length(), WIDTH)));
            err.print("\r" + line + " ".repeat(Math.max(0, length - line.length())));
            err.flush();
            length = line.length();
        }
    }

    void clear() {
        if (length > 0) {
            show("");
            err.print("\r");
            err.flush();
        }
    }

    @Override
    public void close() {
        clear();
    }
}

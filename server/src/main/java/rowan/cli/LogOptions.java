package rowan.cli;

import org.slf4j.event.Level;
import picocli.CommandLine.Option;
import rowan.logging.LogFormat;
import rowan.logging.Logs;

/** The flags that say how the log is written. */
final class LogOptions {
    @Option(names = "--log-format", paramLabel = "NAME", description = "text (default), or json: one object a line.")
    private LogFormat format = LogFormat.TEXT;

    @Option(names = "--log-level", paramLabel = "NAME", description = "error, warn, info (default) or debug.")
    private Level level = Level.INFO;

    void apply() {
        Logs.configure(format, level);
    }
}

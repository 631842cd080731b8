package rowan.logging;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.helpers.MessageFormatter;

/** Until it is closed, takes all that one thread would have logged, and keeps the warnings and the first error. */
public final class LogCapture implements AutoCloseable {
    private static final int MAX_WARNINGS = 20;

    private final LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    private final Thread thread = Thread.currentThread();
    private final Filter filter = new Filter();
    private final List<String> warnings = new ArrayList<>();
    private final Class<?> ignored;
    private final Runnable atFirstError;
    private int warningCount;
    private @Nullable String firstError;

    private LogCapture(Class<?> ignored, Runnable atFirstError) {
        this.ignored = ignored;
        this.atFirstError = atFirstError;
    }

    /** Starts to capture. It keeps nothing that the ignored class logs. */
    public static LogCapture ofThisThread(Class<?> ignored, Runnable atFirstError) {
        LogCapture capture = new LogCapture(ignored, atFirstError);
        capture.context.addTurboFilter(capture.filter);
        return capture;
    }

    /** Those since the last call, and at most 20 in all. */
    public List<String> takeWarnings() {
        List<String> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    public Optional<String> firstError() {
        return Optional.ofNullable(firstError);
    }

    @Override
    public void close() {
        context.getTurboFilterList().remove(filter);
    }

    private final class Filter extends TurboFilter {
        @Override
        public FilterReply decide(
                Marker marker, Logger logger, Level level, String format, Object[] values, Throwable cause) {
            // There is no format when a logger is only asked whether it is enabled.
            if (!Thread.currentThread().equals(thread) || format == null) {
                return FilterReply.NEUTRAL;
            }
            if (logger.getName().equals(ignored.getName())) {
                return FilterReply.DENY;
            }
            if (level.equals(Level.ERROR) && firstError == null) {
                firstError = message(format, values, cause);
                atFirstError.run();
            } else if (level.equals(Level.WARN) && warningCount++ < MAX_WARNINGS) {
                warnings.add(message(format, values, cause));
            }
            return FilterReply.DENY;
        }

        private static String message(String format, Object[] values, @Nullable Throwable cause) {
            var formatted = MessageFormatter.arrayFormat(format, values);
            Throwable thrown = cause == null ? formatted.getThrowable() : cause;
            return formatted.getMessage() + (thrown == null ? "" : ": " + thrown);
        }
    }
}

package rowan.logging;

import ch.qos.logback.classic.LoggerContext;
import java.util.logging.Handler;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Sets up a server's log. */
public final class Logs {
    private Logs() {}

    /** The level is for Rowan's own entries. Libraries stay at warnings, as their details may hold secrets. */
    public static void configure(LogFormat format, Level level) {
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        context.putProperty(LogLayout.FORMAT_PROPERTY, format.name());
        context.getLogger("rowan").setLevel(ch.qos.logback.classic.Level.convertAnSLF4JLevel(level));
        LogManager.getLogManager().reset();
        Logger.getLogger("").addHandler(new Bridge());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) ->
                LoggerFactory.getLogger(Logs.class).error("The thread {} failed", thread.getName(), failure));
    }

    /** PostgreSQL's driver uses java.util.logging, which would bypass the layout. */
    private static final class Bridge extends Handler {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= java.util.logging.Level.WARNING.intValue()) {
                LoggerFactory.getLogger(String.valueOf(entry.getLoggerName()))
                        .warn("{}", new SimpleFormatter().formatMessage(entry), entry.getThrown());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}

package rowan.bench;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * Times the ticks in which the {@link CreatureLoad} fights. Each tick sends a NOTIFY with the start time of its
 * transaction, which PostgreSQL delivers once the commit is on disk. So the time covers the whole tick, Java included.
 */
final class RoundWatch {
    /** A tick strikes at most 4,000 blows, in order of id, so one fighter in 4,000 stands for its tick. */
    private static final String WATCH = """
            CREATE TABLE watched_fighters AS
            SELECT entity_id FROM (SELECT entity_id, row_number() OVER (ORDER BY entity_id) FROM fighting_components) f
            WHERE row_number % 4000 = 1;
            CREATE FUNCTION announce_round() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                PERFORM pg_notify('rounds', (extract(epoch FROM now()) * 1000000)::bigint::text)
                FROM health_components
                WHERE entity_id = ANY (ARRAY(TABLE watched_fighters)) AND xmin = pg_current_xact_id()::xid;
                RETURN NULL;
            END $$;
            CREATE TRIGGER round_is_announced AFTER UPDATE ON health_components EXECUTE FUNCTION announce_round()""";

    private RoundWatch() {}

    static void install(Statement statement) throws SQLException {
        statement.execute(WATCH);
    }

    /** Waits until the given {@link System#nanoTime}, and returns the microseconds that each such tick took. */
    static Histogram timeUntil(Connection database, long untilNanos) throws SQLException {
        try (Statement statement = database.createStatement()) {
            statement.execute("LISTEN rounds");
        }
        Histogram micros = new Histogram(3);
        for (long left = untilNanos - System.nanoTime(); left > 0; left = untilNanos - System.nanoTime()) {
            int waitMs = (int) Math.min(1000, TimeUnit.NANOSECONDS.toMillis(left) + 1);
            for (PGNotification round : database.unwrap(PGConnection.class).getNotifications(waitMs)) {
                Instant began = Instant.EPOCH.plus(Long.parseLong(round.getParameter()), ChronoUnit.MICROS);
                micros.recordValue(Math.max(0, began.until(Instant.now(), ChronoUnit.MICROS)));
            }
        }
        return micros;
    }
}

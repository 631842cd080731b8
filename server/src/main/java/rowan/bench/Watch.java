package rowan.bench;

import static rowan.bench.ReportText.format;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Samples the server while the bots play, and reports progress. It survives a server that fails. */
final class Watch {
    private static final long SECOND = 1_000_000_000;
    private static final int DATABASE_WAIT_MS = 60_000;
    private static final int MAX_SAMPLES = 60;
    private static final int SECONDS_BETWEEN_SAMPLES = 10;
    private static final String TABLE_SIZES =
            "SELECT table_name::text, pg_total_relation_size(quote_ident(table_name)::regclass) FROM components";

    private final Plan plan;
    private final ScratchServer server;
    private final Connection database;
    private final Consumer<String> progress;
    private final List<Report.Sample> samples = new ArrayList<>();
    private final Histogram roundMicros = new Histogram(3);
    private Counters change = new Counters(Map.of());
    private long replies;
    private double rounds;
    private String failure = "";

    private interface Query {
        void run() throws SQLException;
    }

    Watch(Plan plan, ScratchServer server, Connection database, Consumer<String> progress) {
        this.plan = plan;
        this.server = server;
        this.database = database;
        this.progress = progress;
    }

    void follow(CommandSchedule schedule, Tally tally) throws InterruptedException {
        ask(() -> database.setNetworkTimeout(Runnable::run, DATABASE_WAIT_MS));
        // The first reading is slow, so it is discarded.
        Counters.read(server);
        for (int second = 0; second < plan.warmUpSeconds() && failure.isEmpty(); ) {
            second = Math.min(plan.warmUpSeconds(), second + SECONDS_BETWEEN_SAMPLES);
            sleepUntil(schedule.startNanos() + second * SECOND);
            reportProgress("Warming up", second, plan.warmUpSeconds(), tally.takeRecent());
        }
        sleepUntil(schedule.fromNanos());
        Counters before = Counters.read(server);
        tally.takeRecent();
        if (plan.wilds().fights() > 0) {
            ask(() -> rounds = -plan.wilds().rounds(database));
        }
        sample(0);
        int stride = Math.max(SECONDS_BETWEEN_SAMPLES, plan.seconds() / MAX_SAMPLES);
        for (int second = 0; second < plan.seconds() && failure.isEmpty(); ) {
            second = Math.min(plan.seconds(), second + stride);
            long untilNanos = schedule.fromNanos() + second * SECOND;
            if (plan.wilds().fights() > 0) {
                ask(() -> roundMicros.add(RoundWatch.timeUntil(database, untilNanos)));
            }
            sleepUntil(untilNanos);
            change = Counters.read(server).since(before);
            Histogram recent = tally.takeRecent();
            replies += recent.getTotalCount();
            reportProgress("Measuring", second, plan.seconds(), recent);
            sample(second);
        }
        if (plan.wilds().fights() > 0) {
            ask(() -> rounds += plan.wilds().rounds(database));
        }
    }

    /** Why the watch ended early, or empty. */
    String failure() {
        return failure;
    }

    Report.Usage usage() {
        return change.usage(
                replies,
                samples.stream()
                        .map(Report.Sample::memoryMb)
                        .filter(Objects::nonNull)
                        .max(Comparator.comparingDouble(Report.Split::total))
                        .orElse(null));
    }

    Report.@Nullable Ticks ticks() {
        return change.ticks();
    }

    Report.@Nullable Fights fights() {
        return plan.wilds().fights() > 0 && failure.isEmpty() ? new Report.Fights(rounds, Times.of(roundMicros)) : null;
    }

    List<Report.Sample> samples() {
        return samples;
    }

    private void sleepUntil(long nanos) throws InterruptedException {
        if (failure.isEmpty() && server.endsWithin(nanos - System.nanoTime(), TimeUnit.NANOSECONDS)) {
            failure = "The server stopped.";
        }
    }

    private void reportProgress(String phase, int second, int seconds, Histogram recent) {
        Times times = Times.of(recent);
        String figures =
                format(": %,d replies, p50 %,.1f ms, p99 %,.1f ms", times.count(), times.p50Ms(), times.p99Ms());
        progress.accept(
                failure.isEmpty()
                        ? format("%s, %d of %d s%s.", phase, second, seconds, plan.players() > 0 ? figures : "")
                        : failure);
    }

    private void sample(int second) {
        Map<String, Long> tables = new TreeMap<>();
        ask(() -> {
            try (Statement statement = database.createStatement();
                    ResultSet rows = statement.executeQuery(TABLE_SIZES)) {
                while (rows.next()) {
                    tables.put(rows.getString(1), rows.getLong(2));
                }
            }
        });
        Report.Split memory = server.jvm()
                .memoryMb()
                .flatMap(jvm -> server.postgres().memoryMb().map(postgres -> Report.Split.of(jvm, postgres)))
                .orElse(null);
        samples.add(new Report.Sample(second, memory, tables));
    }

    private void ask(Query query) {
        try {
            if (failure.isEmpty()) {
                query.run();
            }
        } catch (SQLException e) {
            failure = "The database failed: " + e.getMessage();
        }
    }
}

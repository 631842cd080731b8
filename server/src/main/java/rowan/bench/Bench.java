package rowan.bench;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;

/** One run: start a scratch server, fill it with bots, warm it up, and measure it. */
public final class Bench {
    /** Bots sign up this many at a time and are then moved on, as all who share a room hear of each arrival. */
    private static final int WAVE = 50;

    private static final int BOTS_PER_PROGRESS_LINE = 1000;
    private static final Duration LAST_REPLY_WAIT = Duration.ofSeconds(15);

    private final Plan plan;
    private final Wilds wilds;
    private final Town town;
    private final Consumer<String> progress;

    public Bench(Plan plan, Wilds wilds, Consumer<String> progress) {
        this.wilds = wilds;
        this.plan = plan;
        this.town = Town.forPlayers(plan.players());
        this.progress = progress;
    }

    /** Measures the {@code serve} command of the given program. */
    public Report run(Class<?> mainClass) throws IOException, InterruptedException, SQLException {
        Limbering.run(town);
        progress.accept("Starting a scratch server with " + town.rooms() + " rooms.");
        try (ScratchServer server = new ScratchServer(mainClass);
                Swarm swarm = new Swarm(server.serve(town.content()))) {
            Report report;
            try (Connection database = server.connectToDatabase()) {
                wilds.populate(database);
                populate(swarm, database);
                report = measure(swarm, server, database);
            }
            if (!report.isClean()) {
                progress.accept("The scratch server failed some commands. " + server.lastWords());
            }
            return report;
        }
    }

    private void populate(Swarm swarm, Connection database) throws InterruptedException, SQLException {
        SplittableRandom random = new SplittableRandom(plan.seed());
        for (int first = 0; first < plan.players(); first += WAVE) {
            int end = Math.min(first + WAVE, plan.players());
            List<Script> wave = IntStream.range(first, end)
                    .mapToObj(bot -> new Script(bot, town, random.split()))
                    .toList();
            swarm.signUp(wave);
            town.place(database, wave);
            if (end % BOTS_PER_PROGRESS_LINE == 0 || end == plan.players()) {
                progress.accept("Signed up " + end + " of " + plan.players() + ".");
            }
        }
    }

    private Report measure(Swarm swarm, ScratchServer server, Connection database)
            throws InterruptedException, SQLException {
        long startNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(200);
        long fromNanos = startNanos + TimeUnit.SECONDS.toNanos(plan.warmUpSeconds());
        long untilNanos = fromNanos + TimeUnit.SECONDS.toNanos(plan.seconds());
        swarm.play(plan, startNanos);
        progress.accept("Warming up for " + plan.warmUpSeconds() + " s, then measuring for " + plan.seconds() + " s.");

        TimeUnit.NANOSECONDS.sleep(fromNanos - System.nanoTime());
        Progress before = Progress.read(database, wilds);
        CpuMeter jvm = new CpuMeter(server.jvm());
        CpuMeter postgres = new CpuMeter(server.postgres());
        progress.accept("Measuring.");
        Histogram roundNanos = RoundWatch.timeUntil(database, untilNanos);

        Tally.Totals totals = swarm.finish(plan, LAST_REPLY_WAIT);
        Duration elapsed = Duration.ofNanos(Math.max(untilNanos - fromNanos, totals.lastReplyNanos() - fromNanos));
        Report.Cpu cpu = new Report.Cpu(jvm.used(), postgres.used());
        return new Report(
                plan,
                totals,
                elapsed,
                cpu,
                wilds,
                Progress.read(database, wilds).since(before),
                roundNanos);
    }
}

package rowan.bench;

import static rowan.bench.ReportText.format;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import rowan.Problem;
import rowan.login.Logins;

/** One run: start a scratch server, fill it with bots, warm it up, and measure it. */
public final class Bench {
    /** Bots sign up this many at a time and are then moved away, as everyone in a room is told of each arrival. */
    private static final int WAVE = 50;

    private static final int BOTS_PER_PROGRESS_LINE = 500;
    private static final int SPARE_FILES = 200;
    private static final int SETTLING_SECONDS = 5;
    private static final int SETTLING_TRIES = 24;
    private static final double SETTLED_PERCENT_OF_CORE = 10;

    private final Plan plan;
    private final StandardWorld town;
    private final Consumer<String> progress;
    private final String password = UUID.randomUUID().toString();

    public Bench(Plan plan, Consumer<String> progress) {
        this.plan = plan;
        this.town = plan.town();
        this.progress = progress;
    }

    /** Measures the {@code serve} command of the given program, with these extra JVM options. */
    public Report run(Class<?> mainClass, List<String> jvmOptions)
            throws IOException, InterruptedException, SQLException {
        requireFiles();
        progress.accept("Starting a scratch server.");
        try (ScratchServer server = new ScratchServer(mainClass, plan.serverJar(), jvmOptions)) {
            server.serve(
                    plan.world(),
                    town.content() + (plan.scenario() == Scenario.HEAVY ? HeavyMixWorld.content(town) : ""));
            progress.accept(server.describe());
            try (Connection database = server.connectToDatabase();
                    Swarm swarm = new Swarm(server.port(plan.transport()), plan.client(), plan.transport(), password)) {
                prepare(server, swarm, database);
                Report report = measure(swarm, server, database);
                if (!report.isClean()) {
                    progress.accept("The scratch server failed some commands. " + server.logTail());
                }
                return report;
            }
        }
    }

    private void requireFiles() {
        long needed = (long) plan.players() + plan.logins() + SPARE_FILES;
        if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system
                && system.getMaxFileDescriptorCount() < needed) {
            throw new Problem(format(
                    "This run needs %d open files, and the limit is %d. Raise it with ulimit -n, or use fewer --players.",
                    needed, system.getMaxFileDescriptorCount()));
        }
    }

    private void prepare(ScratchServer server, Swarm swarm, Connection database)
            throws IOException, InterruptedException, SQLException {
        List<BotScript> scripts =
                BotScript.createAll(plan.players() + plan.logins(), plan.scenario(), town, plan.seed());
        if (plan.players() > 0) {
            BotWarmUp.run();
        }
        plan.wilds().populate(database);
        FillerWorld.fill(database, plan.entities() - scripts.size(), progress);
        signUp(swarm, database, scripts);
        if (plan.logins() > 0) {
            List<BotScript> lateLogins = scripts.subList(plan.players(), scripts.size());
            swarm.logOut(lateLogins);
            hashAtFullCost(database, lateLogins);
        }
        if (plan.entities() > 0 || !plan.wilds().isEmpty()) {
            // Otherwise the vacuum and checkpoint that follow a bulk load would run during the measurement.
            try (Statement statement = database.createStatement()) {
                statement.execute("VACUUM ANALYZE");
                statement.execute("CHECKPOINT");
            }
        }
        if (plan.scenario() == Scenario.IDLE) {
            settle(server);
        }
    }

    private void signUp(Swarm swarm, Connection database, List<BotScript> scripts) throws IOException, SQLException {
        for (int first = 0; first < scripts.size(); first += WAVE) {
            int end = Math.min(first + WAVE, scripts.size());
            List<BotScript> wave = scripts.subList(first, end);
            swarm.signUp(wave);
            town.place(database, wave);
            if (plan.scenario() == Scenario.HEAVY) {
                HeavyMixWorld.equip(database, wave);
            }
            if (end % BOTS_PER_PROGRESS_LINE == 0 || end == scripts.size()) {
                progress.accept(format("Signed up %,d of %,d.", end, scripts.size()));
            }
        }
    }

    /** A password is checked at the cost written in its hash, even under {@code --load-test}. */
    private void hashAtFullCost(Connection database, List<BotScript> scripts) throws SQLException {
        try (PreparedStatement update =
                database.prepareStatement("UPDATE accounts SET password_hash = ? WHERE name = ANY (?)")) {
            update.setString(1, Logins.hashAtFullCost(password));
            update.setObject(2, scripts.stream().map(BotScript::name).toArray(String[]::new));
            if (update.executeUpdate() != scripts.size()) {
                throw new Problem("The accounts of some bots have gone missing.");
            }
        }
    }

    private void settle(ScratchServer server) throws InterruptedException {
        progress.accept("Waiting for the work of starting to end.");
        for (int tries = 0; tries < SETTLING_TRIES; tries++) {
            Counters before = Counters.read(server);
            TimeUnit.SECONDS.sleep(SETTLING_SECONDS);
            Report.Split cpu = Counters.read(server).since(before).cpuPercentOfCore();
            if (cpu == null || cpu.total() < SETTLED_PERCENT_OF_CORE) {
                return;
            }
        }
        progress.accept("The server is still busy, and is measured as it is.");
    }

    private Report measure(Swarm swarm, ScratchServer server, Connection database)
            throws InterruptedException, SQLException {
        Report.Setting setting = new Report.Setting(
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                System.getProperty("java.version"),
                database.getMetaData().getDatabaseProductVersion(),
                town.rooms(),
                FillerWorld.count(database));
        // The generator allocates almost nothing during play, so after this it should not pause for GC.
        System.gc();
        CommandSchedule schedule = plan.schedule(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(500));
        Tally tally = new Tally(schedule);
        FutureTask<Tally> play = new FutureTask<>(() -> {
            swarm.play(schedule, tally, Tally.REPLY_TIMEOUT);
            return tally;
        });
        Thread bots = new Thread(play, "bots");
        bots.setDaemon(true);
        bots.start();
        Watch watch = new Watch(plan, server, database, progress);
        watch.follow(schedule, tally);
        try {
            play.get().note(watch.failure());
        } catch (ExecutionException e) {
            throw new Problem("The load generator failed: " + e.getCause(), e);
        }
        return new Report(new Report.Figures(
                plan,
                setting,
                tally.replies(),
                tally.heard(),
                plan.logins() > 0 ? tally.logins() : null,
                watch.usage(),
                watch.ticks(),
                watch.fights(),
                watch.samples()));
    }
}

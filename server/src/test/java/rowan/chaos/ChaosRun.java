package rowan.chaos;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import rowan.testing.DatabaseProxy.Cut;

/** Runs the bots, injects each fault of a plan, and checks the database after each. */
final class ChaosRun implements AutoCloseable {
    private static final int LOG_TAIL = 6_000;

    private final Path folder;
    private final Deployment.Build build;
    private final Random random;
    private final Tally tally = new Tally();
    private Deployment deployment;
    private BotPool botPool;
    private int number;

    ChaosRun(Path folder, Deployment.Build build, long seed) {
        this.folder = folder;
        this.build = build;
        this.random = new Random(seed);
    }

    Tally tally() {
        return tally;
    }

    void run(List<PlannedFault> plan) throws IOException, SQLException {
        for (PlannedFault planned : plan) {
            number++;
            long start = System.nanoTime();
            Duration recovery = planned.fault() == Fault.KILL_FIRST_START ? beginWorld(true) : inject(planned);
            tally.survived(planned.fault(), recovery);
            System.out.printf(
                    "%d/%d %s: resumed as %s in %d ms; %d s in all%n",
                    number,
                    plan.size(),
                    planned.fault(),
                    deployment.setting(),
                    recovery.toMillis(),
                    since(start).toSeconds());
        }
        botPool.play();
        botPool.awaitAnswers(botPool.pairs(), 20);
        botPool.halt();
        botPool.reconcile();
    }

    /** Diagnostics for a failed run. */
    String diagnostics() {
        String log = deployment.log();
        return "At fault " + number + botPool + "\nThe end of the server's log:\n"
                + log.substring(Math.max(0, log.length() - LOG_TAIL));
    }

    @Override
    public void close() throws IOException, SQLException {
        if (deployment != null) {
            botPool.close();
            deployment.close();
        }
    }

    private Duration beginWorld(boolean isKilled) throws IOException, SQLException {
        close();
        deployment = new Deployment(folder.resolve("world-" + number), build);
        botPool = new BotPool(deployment, random, tally);
        if (isKilled) {
            new Crashes(deployment, botPool, random, tally).killFirstStart();
        }
        long start = System.nanoTime();
        deployment.start(Deployment.Setting.EMBEDDED);
        botPool.signUp();
        botPool.reconcile();
        return since(start);
    }

    private Duration inject(PlannedFault planned) throws IOException, SQLException {
        if (deployment == null) {
            beginWorld(false);
        }
        if (!planned.fault().endsServer && planned.setting() != deployment.setting()) {
            deployment.stop();
            restart(planned.setting());
        }
        botPool.play();
        botPool.awaitAnswers(botPool.pairs(), 10 + random.nextInt(40));
        if (planned.fault().endsServer) {
            crash(planned.fault());
            return restart(planned.setting());
        }
        Duration recovery = causeOutage(planned.fault());
        botPool.halt();
        botPool.requireConnected();
        botPool.reconcile();
        return recovery;
    }

    private void crash(Fault fault) throws IOException {
        Crashes crashes = new Crashes(deployment, botPool, random, tally);
        switch (fault) {
            case KILL_SERVER -> crashes.killInPlay(false);
            case KILL_BOTH -> crashes.killInPlay(true);
            case KILL_MIGRATION -> crashes.killMigration(number + 1);
            case KILL_RESTORE -> crashes.killRestore(number);
            default -> throw new IllegalArgumentException(fault + " is no crash of a running world");
        }
    }

    private Duration causeOutage(Fault fault) throws IOException, SQLException {
        Outages outages = new Outages(deployment, botPool, random, tally);
        return switch (fault) {
            case KILL_EMBEDDED_POSTGRES, KILL_OUTSIDE_POSTGRES -> outages.killPostgres();
            case CUT_BEFORE_COMMIT -> outages.cut(Cut.BEFORE_IT_ARRIVES);
            case CUT_ONE_SIDE_BEFORE_COMMIT -> outages.cut(Cut.BEFORE_IT_ARRIVES_ON_ONE_SIDE);
            case CUT_AFTER_COMMIT -> outages.cut(Cut.AFTER_IT_LANDS);
            case FREEZE -> outages.freeze();
            case DISK_FULL_FOR_TABLES -> outages.fillDisk(false);
            case DISK_FULL_FOR_WAL -> outages.fillDisk(true);
            case OPEN_TRANSACTION -> outages.holdTransaction();
            default -> throw new IllegalArgumentException(fault + " is no outage");
        };
    }

    private Duration restart(Deployment.Setting setting) throws IOException {
        long start = System.nanoTime();
        deployment.start(setting);
        botPool.reconnect();
        return since(start);
    }

    private static Duration since(long nanos) {
        return Duration.ofNanos(System.nanoTime() - nanos);
    }
}

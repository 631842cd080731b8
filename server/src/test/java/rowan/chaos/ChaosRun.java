package rowan.chaos;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import rowan.testing.DatabaseProxy.Cut;

/** Has bots play, deals the blows of a plan, and reconciles after each. */
final class ChaosRun implements AutoCloseable {
    private static final int LOG_TAIL = 6_000;

    private final Path folder;
    private final Site.Build build;
    private final Random random;
    private final Tally tally = new Tally();
    private Site site;
    private Troupe troupe;
    private int number;

    ChaosRun(Path folder, Site.Build build, long seed) {
        this.folder = folder;
        this.build = build;
        this.random = new Random(seed);
    }

    Tally tally() {
        return tally;
    }

    void run(List<Blow> plan) throws IOException, SQLException {
        for (Blow blow : plan) {
            number++;
            long start = System.nanoTime();
            Duration recovery = blow.fault() == Fault.KILL_FIRST_START ? beginWorld(true) : deal(blow);
            tally.survived(blow.fault(), recovery);
            System.out.printf(
                    "%d/%d %s: resumed as %s in %d ms; %d s in all%n",
                    number,
                    plan.size(),
                    blow.fault(),
                    site.setting(),
                    recovery.toMillis(),
                    since(start).toSeconds());
        }
        troupe.play();
        troupe.awaitAnswers(troupe.pairs(), 20);
        troupe.halt();
        troupe.reconcile();
    }

    /** What there is to go on when a run has failed. */
    String evidence() {
        String log = site.log();
        return "At fault " + number + troupe + "\nThe end of the server's log:\n"
                + log.substring(Math.max(0, log.length() - LOG_TAIL));
    }

    @Override
    public void close() throws IOException, SQLException {
        if (site != null) {
            troupe.close();
            site.close();
        }
    }

    private Duration beginWorld(boolean isKilled) throws IOException, SQLException {
        close();
        site = new Site(folder.resolve("world-" + number), build);
        troupe = new Troupe(site, random, tally);
        if (isKilled) {
            new Crashes(site, troupe, random, tally).killFirstStart();
        }
        long start = System.nanoTime();
        site.start(Site.Setting.EMBEDDED);
        troupe.signUp();
        troupe.reconcile();
        return since(start);
    }

    private Duration deal(Blow blow) throws IOException, SQLException {
        if (site == null) {
            beginWorld(false);
        }
        if (!blow.fault().endsServer && blow.setting() != site.setting()) {
            site.stop();
            restart(blow.setting());
        }
        troupe.play();
        troupe.awaitAnswers(troupe.pairs(), 10 + random.nextInt(40));
        if (blow.fault().endsServer) {
            crash(blow.fault());
            return restart(blow.setting());
        }
        Duration recovery = disturb(blow.fault());
        troupe.halt();
        troupe.requireConnected();
        troupe.reconcile();
        return recovery;
    }

    private void crash(Fault fault) throws IOException {
        Crashes crashes = new Crashes(site, troupe, random, tally);
        switch (fault) {
            case KILL_SERVER -> crashes.killInPlay(false);
            case KILL_BOTH -> crashes.killInPlay(true);
            case KILL_MIGRATION -> crashes.killMigration(number + 1);
            case KILL_RESTORE -> crashes.killRestore(number);
            default -> throw new IllegalArgumentException(fault + " is no crash of a running world");
        }
    }

    private Duration disturb(Fault fault) throws IOException, SQLException {
        Outages outages = new Outages(site, troupe, random, tally);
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

    private Duration restart(Site.Setting setting) throws IOException {
        long start = System.nanoTime();
        site.start(setting);
        troupe.comeBack();
        return since(start);
    }

    private static Duration since(long nanos) {
        return Duration.ofNanos(System.nanoTime() - nanos);
    }
}

package rowan.chaos;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import rowan.testing.DatabaseProxy.Cut;

/** The faults that the server survives. Each waits for proof that it hit, and returns how long play took to resume. */
record Outages(Deployment deployment, BotPool botPool, Random random, Tally tally) {
    private static final String CHANGES_ARE_UNCOMMITTED =
            "SELECT FROM pg_locks WHERE relation = 'changes'::regclass AND mode = 'RowExclusiveLock'";
    private static final String CHANGES_WERE_JUST_COMMITTED = """
            SELECT FROM engine.clock WHERE xmin = (SELECT xact::xid FROM changes ORDER BY id DESC LIMIT 1)""";
    private static final String WRITE_WAL = "SELECT pg_logical_emit_message(true, '', repeat(' ', 8000000))";
    private static final Pattern GONE_DOWN = Pattern.compile("I/O error|recovery mode|not running|not yet accepting");

    /** Cuts only a commit that holds a bot's action. */
    Duration cut(Cut when) {
        String proof = when == Cut.AFTER_IT_LANDS ? CHANGES_WERE_JUST_COMMITTED : CHANGES_ARE_UNCOMMITTED;
        deployment.proxy().cutNextCommit(when, () -> deployment.postgres().finds(proof));
        Wait.until("a commit to be cut", deployment.proxy()::hasCut);
        return botPool.awaitAnswers(botPool.pairs(), 1);
    }

    Duration killPostgres() {
        Map<Bot, Integer> pauses = pauses();
        Processes.kill(deployment.postgres().processes());
        long killed = System.nanoTime();
        awaitPause(pauses, () -> true);
        if (deployment.setting() != Deployment.Setting.OUTSIDE) {
            return awaitResumption(killed);
        }
        deployment.startOutsideDatabase();
        return awaitResumption(System.nanoTime());
    }

    Duration freeze() {
        Map<Bot, Integer> pauses = pauses();
        // The postmaster first, so that it makes no more children.
        Processes.signal("STOP", List.of(deployment.postgres().postmaster().orElseThrow()));
        List<ProcessHandle> frozen = deployment.postgres().processes();
        try {
            Processes.signal("STOP", frozen);
            awaitPause(pauses, () -> true);
        } finally {
            Processes.signal("CONT", frozen);
        }
        return awaitResumption(System.nanoTime());
    }

    /** A table that cannot grow fails a statement. A write-ahead log that cannot grow brings PostgreSQL down. */
    Duration fillDisk(boolean untilWalFails) throws IOException {
        if (deployment.disk().isEmpty()) {
            return limitFileSize();
        }
        SmallDisk disk = deployment.disk().get();
        Map<Bot, Integer> pauses = pauses();
        int logged = deployment.log().length();
        // A full disk may refuse a new session, which would prove nothing about the log.
        deployment.postgres().query("SELECT");
        disk.fill();
        if (untilWalFails) {
            Wait.until("the write-ahead log to run out of space", () -> {
                disk.fill();
                return failsToWriteWal();
            });
        }
        awaitPause(pauses, () -> {
            disk.fill();
            return untilWalFails || deployment.log().substring(logged).contains("No space left on device");
        });
        disk.free();
        tally.count("full disks that were a tmpfs out of space");
        return awaitResumption(System.nanoTime());
    }

    /** An operator pays one hall's bots and keeps their rows locked. That hall must wait, and the others must not. */
    Duration holdTransaction() throws SQLException {
        BotPair held = botPool.pairs().get(random.nextInt(3));
        List<BotPair> others = new ArrayList<>(botPool.pairs());
        others.remove(held);
        boolean commits = random.nextBoolean();
        try (Connection operator = deployment.postgres().connect();
                Statement statement = operator.createStatement()) {
            operator.setAutoCommit(false);
            statement.execute("""
                    UPDATE purse_components SET coins = coins + 7 WHERE called(entity_id) LIKE '%1$s%%';
                    UPDATE position_components SET holder_id = holder_id WHERE game.key_of(entity_id) LIKE '%1$s/%%'
                    """.formatted(held.hall()));
            Wait.until("the transaction to hold up its hall", () -> {
                int answers = held.answers();
                botPool.awaitAnswers(others, 30);
                return held.answers() == answers;
            });
            statement.execute(commits ? "COMMIT" : "ROLLBACK");
        }
        Duration resumed = botPool.awaitAnswers(List.of(held), 1);
        botPool.halt();
        if (commits) {
            held.expect(PairScript.paid(held.hall() + "ann", 7).plus(PairScript.paid(held.hall() + "bob", 7)));
        }
        return resumed;
    }

    private boolean failsToWriteWal() {
        try {
            deployment.postgres().query(WRITE_WAL);
            return false;
        } catch (IllegalStateException failure) {
            // If another process was the one to run out, this session only sees PostgreSQL go down.
            String message = String.valueOf(failure.getMessage());
            boolean namesWal = message.contains("pg_wal") && message.contains("No space left on device");
            if (!namesWal && !GONE_DOWN.matcher(message).find()) {
                throw failure;
            }
            tally.count("full disks that " + (namesWal ? "refused a file in pg_wal" : "brought PostgreSQL down"));
            return true;
        }
    }

    /** For a system that allows no small disk: every write past a file's first byte fails. */
    private Duration limitFileSize() throws IOException {
        Map<Bot, Integer> pauses = pauses();
        List<ProcessHandle> limited = deployment.postgres().processes();
        setFileSizeLimit(limited, "1");
        awaitPause(pauses, () -> true);
        setFileSizeLimit(deployment.postgres().processes(), "unlimited");
        tally.count("full disks that were a limit on the size of files");
        return awaitResumption(System.nanoTime());
    }

    private void setFileSizeLimit(List<ProcessHandle> processes, String bytes) throws IOException {
        Path cluster = deployment.data().resolve("cluster");
        List<String> command = new ArrayList<>();
        Object owner = Files.getAttribute(cluster, "unix:uid");
        if (!owner.equals(Files.getAttribute(deployment.home(), "unix:uid"))) {
            // Root in a container may not set another user's limits.
            command.addAll(List.of("setpriv", "--reuid=" + owner, "--regid=65534", "--clear-groups"));
        }
        command.addAll(List.of("sh", "-c", "for p; do prlimit --pid=\"$p\" --fsize=\"$0\":; done; true", bytes));
        processes.forEach(process -> command.add("" + process.pid()));
        Processes.run(command);
    }

    private Map<Bot, Integer> pauses() {
        return botPool.bots().stream().collect(Collectors.toMap(bot -> bot, Bot::pauses));
    }

    private void awaitPause(Map<Bot, Integer> before, Callable<Boolean> hasHit) {
        Wait.until("every bot to be told of the pause", () -> {
            botPool.requireConnected();
            return hasHit.call() && botPool.bots().stream().allMatch(bot -> bot.pauses() > before.get(bot));
        });
        tally.count("outages of which every bot was told, and through which it stayed connected");
    }

    private Duration awaitResumption(long since) {
        Wait.until("every bot to be told that the world moves again", () -> {
            botPool.requireConnected();
            return botPool.bots().stream().noneMatch(Bot::isPaused);
        });
        botPool.awaitAnswers(botPool.pairs(), 1);
        return Duration.ofNanos(System.nanoTime() - since);
    }
}

package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rowan.content.BuiltInModules;
import rowan.rules.GameSystem;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

class GameTimeTest {
    private static final Pattern WALL_CLOCK_OR_CHANCE = Pattern.compile(
            "(?i)\\b((now|timeofday|(clock|statement|transaction)_timestamp|\\w*random\\w*|uuidv\\d)\\s*\\("
                    + "|current_(time|timestamp|date)\\b|localtime(stamp)?\\b)");

    private final TestDatabase database = Yard.create();
    private final SteppedWorld world = new SteppedWorld(database.withModule("""
            systems:
              - {name: bell, phase: timer, every_ms: 60000, sql: INSERT INTO notes (note) SELECT now_ms FROM tick}
            """));

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aTimerFiresOnceAPeriodAndKeepsItsPhaseAcrossRestarts() {
        for (int run = 0; run < 5; run++) {
            world.pass(Duration.ofSeconds(40));
            world.restart();
        }
        assertThat(bells()).containsExactly("60000", "120000", "180000");
    }

    @Test
    void aCrashJustAfterATimerDoesNotFireItAgain() {
        world.pass(Duration.ofSeconds(61));
        world.restart();
        world.pass(Duration.ofSeconds(10));
        assertThat(bells()).containsExactly("60000");
    }

    @Test
    void aTimerThatMeetsALockRunsSoonAfterIt() throws SQLException {
        try (Connection operator = Yard.leaveOpen(database, "LOCK notes")) {
            world.stepAfter(Duration.ofSeconds(60));
            operator.commit();
        }
        world.pass(Duration.ofSeconds(60));
        assertThat(bells()).containsExactly("61000", "120000");
    }

    /**
     * Bans, mutes and records keep real time, through column defaults and the views that end in {@code _in_force}. So
     * does {@code game.post}, when it records that the outbox was full.
     */
    @Test
    void noSystemOrSharedFunctionReadsTheWallClockOrRollsUnseededDice() {
        assertThat("SELECT NOW ()").containsPattern(WALL_CLOCK_OR_CHANCE);
        assertThat(BuiltInModules.load().rules().stream()
                        .flatMap(feature -> feature.systems().stream())
                        .map(GameSystem::sql))
                .isNotEmpty()
                .allSatisfy(GameTimeTest::assertDeterministic);
        assertThat(
                        database.column(
                                "SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'game'::regnamespace AND prokind <> 'a' AND proname <> 'post'"))
                .isNotEmpty()
                .allSatisfy(GameTimeTest::assertDeterministic);
    }

    private static void assertDeterministic(String sql) {
        assertThat(sql.replaceAll("--.*", "")).doesNotContainPattern(WALL_CLOCK_OR_CHANCE);
    }

    private List<String> bells() {
        return database.column("SELECT note FROM notes ORDER BY id");
    }
}

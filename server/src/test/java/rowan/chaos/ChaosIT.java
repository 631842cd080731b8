package rowan.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.PackagedRowan;
import rowan.tick.HastyBuild;

/** The chaos run of docs/architecture/testing.md. The properties chaos.seed and chaos.faults make a longer one. */
@EnabledOnOs(OS.LINUX)
class ChaosIT {
    private static final long SEED = Long.getLong("chaos.seed", 1);
    private static final int FAULTS = Integer.getInteger("chaos.faults", Fault.values().length);

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    private Path folder;

    @Test
    void nothingIsLost() throws Exception {
        assertThat(FAULTS).as("chaos.faults").isBetween(1, 10_000);
        List<PlannedFault> plan = PlannedFault.plan(FAULTS, new Random(SEED));
        try (ChaosRun run = new ChaosRun(folder, new Deployment.Build(PackagedRowan.JAR.toString(), 10), SEED)) {
            try {
                run.run(plan);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(
                        "Seed " + SEED + " failed in " + folder + ": " + e + "\n" + run.diagnostics(), e);
            } finally {
                System.out.println(run.tally());
            }
            if (FAULTS >= Fault.values().length) {
                assertThat(Fault.values()).allMatch(fault -> run.tally().hits(fault) > 0);
                assertThat(List.of("buy", "sell", "trade", "kill"))
                        .allMatch(verb -> run.tally().countOf("acknowledged: " + verb) > 0);
            }
        }
    }

    @Test
    void aBuildThatRepliesBeforeItCommitsIsCaught() throws Exception {
        String classPath = HastyBuild.writeTo(folder.resolve("hasty")) + File.pathSeparator + PackagedRowan.JAR;
        // It is caught by the first kill that falls inside a commit, and slow commits make that most of them.
        List<PlannedFault> plan =
                Collections.nCopies(20, new PlannedFault(Fault.KILL_BOTH, Deployment.Setting.EMBEDDED));
        try (ChaosRun run = new ChaosRun(folder, new Deployment.Build(classPath, 150), SEED)) {
            assertThatThrownBy(() -> run.run(plan))
                    .as(run::diagnostics)
                    .isInstanceOf(Discrepancy.class)
                    .hasMessageContaining("The tables differ from what the bots were told")
                    .satisfies(found -> System.out.println(found.getMessage()));
            assertThat(run.tally().countOf("acknowledged commands")).isPositive();
        }
    }
}

package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import rowan.testing.BuiltInTranscripts;
import rowan.testing.OptionalModules;
import rowan.testing.Slow;
import rowan.transcript.Transcript;

/**
 * A transcript must play the same without the modules that it does not need. {@code -Dmodules=A,B} or {@code =all}
 * plays every such transcript without each of those. {@code -Dmodule} and {@code -Dtranscripts} choose transcripts.
 */
@Slow
@Execution(ExecutionMode.CONCURRENT)
class ModulesOffTest {
    private static final String MODULES = System.getProperty("modules", "");
    private static final int SAMPLE = 2;
    private static final long SEED = Long.getLong("seed", 1);

    @TestFactory
    Stream<DynamicTest> aTranscriptPassesWithOnlyWhatItNeeds() {
        return BuiltInTranscripts.chosen().stream()
                .filter(file -> MODULES.isEmpty() && !unneededBy(file).isEmpty())
                .map(file -> play(file, "all that it does not need", unneededBy(file)));
    }

    @TestFactory
    List<DynamicTest> theOtherTranscriptsPassWithOneModuleOff() {
        Collection<String> modules =
                MODULES.isEmpty() || MODULES.equals("all") ? OptionalModules.all() : List.of(MODULES.split(",", -1));
        assertThat(OptionalModules.all()).as("what -Dmodules may name").containsAll(modules);
        List<Path> chosen = BuiltInTranscripts.chosen();
        List<DynamicTest> tests = new ArrayList<>();
        for (String module : modules) {
            if (OptionalModules.optIn().contains(module)) {
                continue; // It is off for every transcript that does not need it.
            }
            List<Path> files = new ArrayList<>(BuiltInTranscripts.all());
            files.removeIf(file -> !unneededBy(file).contains(module));
            Collections.shuffle(files, new Random(SEED + module.hashCode()));
            files.stream()
                    .limit(MODULES.isEmpty() ? SAMPLE : files.size())
                    .filter(chosen::contains)
                    .forEach(file -> tests.add(play(file, module, OptionalModules.withDependents(module))));
        }
        return tests;
    }

    private static DynamicTest play(Path file, String what, Set<String> off) {
        return DynamicTest.dynamicTest(BuiltInTranscripts.nameOf(file) + " without " + what, () -> {
            Transcript transcript = Transcript.read(file);
            transcript
                    .diff(BuiltInTranscripts.play(
                            transcript, BuiltInTranscripts.enabledFor(file), OptionalModules.switchOff(off), true))
                    .ifPresent(diff -> fail(
                            diff + "\nIf it rightly uses another module, name that after " + BuiltInTranscripts.NEEDS));
        });
    }

    private static Set<String> unneededBy(Path file) {
        Set<String> unneeded = OptionalModules.all();
        unneeded.removeAll(BuiltInTranscripts.neededBy(file));
        return unneeded;
    }
}

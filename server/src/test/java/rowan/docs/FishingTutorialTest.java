package rowan.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.content.Migrations;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.Yard;

class FishingTutorialTest {
    private static final Path FILE = Path.of("../docs/examples/R__fishing.sql");
    private static final Path MODULE = Path.of("../docs/examples/fishing");

    @Test
    void thePageShowsTheWholeModule() throws IOException {
        String tutorial = Files.readString(Path.of("../docs/rules.md")).split("\n## The quick way", 2)[0];
        List<String> shown = Pattern.compile("```\\w+\\R(.*?)```", Pattern.DOTALL)
                .matcher(tutorial)
                .results()
                .flatMap(block -> block.group(1).lines())
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> lines = new ArrayList<>();
        for (File file : FileUtils.listFiles(MODULE.toFile(), new String[] {"sql", "yaml"}, true)) {
            lines.addAll(Files.readAllLines(file.toPath()));
        }
        assertThat(lines).filteredOn(line -> !line.isEmpty()).containsExactlyInAnyOrderElementsOf(shown);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theModuleOrTheFileAddsFishingToAGameInPlay(boolean isModule, @TempDir Path content) throws IOException {
        try (SteppedWorld world = new SteppedWorld(Yard.create())) {
            List<Player> players = world.join("Ann", "Bob");
            Player ann = players.get(0);
            Player bob = players.get(1);
            Path messages = content.resolve(isModule ? "modules/fishing/module.yaml" : "R__fishing.sql");
            if (isModule) {
                FileUtils.copyDirectory(MODULE.toFile(), messages.getParent().toFile());
            } else {
                Files.copy(FILE, messages);
            }
            Files.writeString(content.resolve("R__path.sql"), """
                    SELECT world.exit('t/yard', 'south', 'pond/bank');
                    SELECT world.quest('t/supper', 'Supper', world.step('visit', 'pond/bank'),
                                       ARRAY[world.step('fish_caught', 'perch', 'Catch a perch')]);""");
            apply(world, content);

            assertThat(ann.run("fish in mug")).containsExactly("There are no fish in the mug.");
            bob.run("south");
            ann.run("south");
            bob.read();
            assertThat(ann.run("fish in pond")).containsExactly("You cast a line into the still pond.");
            assertThat(ann.run("angle pond")).containsExactly("Your line is already in the water.");
            world.pass(Duration.ofSeconds(4));
            assertThat(ann.read()).isEmpty();

            Files.writeString(messages, Files.readString(messages).replace("A tug", "A bite"));
            apply(world, content);
            world.pass(Duration.ofSeconds(7));
            assertThat(ann.read())
                    .containsExactlyInAnyOrder(
                            "A bite! You land a striped perch, which flaps at your feet.",
                            "A heron looks on with envy.",
                            "Quest finished: Supper.");
            assertThat(bob.read())
                    .containsExactly(
                            "Ann casts a line into the still pond.",
                            "Ann lands a striped perch.",
                            "A heron looks on with envy.");
            assertThat(ann.run("take perch")).containsExactly("You take the striped perch.");

            ann.run("fish in pond");
            assertThat(ann.run("north")).contains("You reel in your line.");
            world.pass(Duration.ofSeconds(11));
            assertThat(ann.read()).isEmpty();
            assertThat(ann.run("help fish")).anyMatch(line -> line.startsWith("Casts a line."));
            assertThat(ann.run("help fishing")).anyMatch(line -> line.startsWith("Find still water"));
            assertThat(world.database().column("SELECT error FROM system_faults"))
                    .isEmpty();
        }
    }

    private static void apply(SteppedWorld world, Path content) {
        Migrations.run(world.database().address(), Optional.empty(), Optional.of(content));
        world.reloadRules();
    }
}

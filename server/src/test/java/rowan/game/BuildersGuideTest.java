package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class BuildersGuideTest {
    private static final Pattern COMMANDS = Pattern.compile("(?s)\n\n```\n(.*?)```");

    @Test
    void theGuidesCommandsBuildAZoneThatCanBePlayed() throws IOException {
        List<String> blocks = COMMANDS.matcher(Files.readString(Path.of("../docs/building/builders.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        TestDatabase database = TestDatabase.engine();
        database.execute("SELECT world.start(world.room('town/square', 'Square'))");
        try (SteppedWorld world = new SteppedWorld(database)) {
            List<SteppedWorld.Player> players = world.join("Ann", "Bob");
            SteppedWorld.Player bob = players.get(1);
            database.execute("UPDATE accounts SET role = 'admin' WHERE name = 'Ann'");
            blocks.get(0).lines().forEach(players.get(0)::run);
            List<String> lines = blocks.stream().skip(1).flatMap(String::lines).toList();
            lines.forEach(bob::run);

            assertThat(database.column("SELECT summary FROM engine.build_steps"))
                    .hasSameSizeAs(lines.stream()
                            .filter(line -> !line.matches("(goto|inspect) .*"))
                            .toList());
            world.reloadRules();
            assertThat(bob.run("take bag")).contains("Flour goes up your nose.");
            assertThat(bob.run("north")).doesNotContain("The Loft");
            bob.run("take key from bag then unlock door with key then open door");
            assertThat(bob.run("north")).contains("The Loft");
        }
    }
}

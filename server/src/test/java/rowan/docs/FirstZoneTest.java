package rowan.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.content.Migrations;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** Follows docs/building.md: a {@code sql} block is added to the file, and a {@code play} block is played. */
class FirstZoneTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(sql|play)\\R(.*?)```");

    @Test
    void theTutorialPlaysAsItIsPrinted(@TempDir Path content) throws IOException {
        List<MatchResult> blocks = BLOCK.matcher(Files.readString(Manual.DOCS.resolve("building.md")))
                .results()
                .toList();
        TestDatabase database = TestDatabase.engine();
        add(blocks.get(0).group(2), content, database);
        try (SteppedWorld world = new SteppedWorld(database)) {
            Player ann = world.join("Ann").get(0);
            for (MatchResult block : blocks.subList(1, blocks.size())) {
                if (block.group(1).equals("sql")) {
                    add(block.group(2), content, database);
                    world.reloadRules();
                    world.pass(Duration.ofSeconds(2));
                } else {
                    play(block.group(2), ann);
                }
            }
            world.pass(Duration.ofMinutes(1));
            ann.read();
            assertThat(ann.run("loot")).anyMatch(line -> line.contains("3 coins"));
            assertThat(database.column("SELECT kind || ' ' || key FROM world.warnings"))
                    .isEmpty();

            database.execute("SELECT world.reset('mill')");
            ann.run("recall");
            ann.run("north");
            assertThat(ann.run("pull rope")).anyMatch(line -> line.contains("an iron key drops"));
            assertThat(ann.run("look")).anyMatch(line -> line.contains("an iron key"));
        }
    }

    private static void add(String sql, Path content, TestDatabase database) throws IOException {
        Files.writeString(content.resolve("R__mill.sql"), sql, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        Migrations.run(database.address(), Optional.empty(), Optional.of(content));
    }

    private static void play(String script, Player player) {
        Pattern.compile("(?m)^> ").splitAsStream(script).skip(1).forEach(exchange -> {
            List<String> lines = exchange.lines().toList();
            assertThat(player.run(lines.get(0))).as(lines.get(0)).isEqualTo(lines.subList(1, lines.size()));
        });
    }
}

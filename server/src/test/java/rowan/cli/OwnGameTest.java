package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.RunningServer;
import rowan.testing.Slow;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;

/** Follows docs/modules.md as a new operator would, with the page's own examples, on a game that is being played. */
@Slow
class OwnGameTest extends CommandFixture {
    private static final String MARKET = """
            SELECT world.start(world.room('town/square', 'Square'));
            SELECT world.shop(world.thing('town/stall', 'a stall', place => 'town/square'));
            SELECT world.ware('town/stall', world.prefab('loaf', '{"name": {"name": "a loaf"}, "takeable": {}}'), 10);
            SELECT world.attach(world.thing('town/post', 'a post', place => 'town/square'), 'health', '{"health": 500}');
            """;

    private Path content;

    @BeforeEach
    void makeContentFolder() throws IOException {
        content = Files.createDirectories(home.resolve("content"));
        environment.put("ROWAN_CONTENT", content.toString());
    }

    @Test
    void thePagesStepsChangeARunningGame() throws Exception {
        try (TestDatabase database = TestDatabase.engine()) {
            Files.writeString(content.resolve("R__town.sql"), MARKET);
            rowan(database, 0, "content", "apply");
            try (RunningServer server = new RunningServer(database.address(), 0)) {
                TelnetClient ann = server.signUp("Ann");
                database.execute("UPDATE purse_components SET coins = 100");
                play(ann, "buy loaf", "for 10 coins");

                Files.writeString(content.resolve("R__game.sql"), String.join("\n", blocks("sql")));
                addHaggling(Path.of(rowan(database, 0, "module", "copy", "shops")
                        .lines()
                        .findFirst()
                        .orElseThrow()));
                assertThat(rowan(database, 0, "module", "list"))
                        .containsPattern("(?m)^mail +on +built-in")
                        .containsPattern("(?m)^shops +off +operator's .* not applied yet");
                rowan(database, 0, "test");
                rowan(database, 0, "content", "apply");
                assertThat(rowan(database, 0, "module", "list"))
                        .containsPattern("(?m)^mail +off +built-in")
                        .containsPattern("(?m)^shops +on +operator's +coins")
                        .doesNotContainPattern("(?m)^shops .* built-in  ");

                await().until(() -> {
                    ann.send("haggle");
                    ann.send("say done");
                    return ann.await("You say").contains("You drive a hard bargain.");
                });
                play(ann, "buy loaf", "for 8 coins");
                play(ann, "mail", "You don't know how to \"mail\"");
                play(ann, "kneel", "You don't know how to \"kneel\"");
                play(ann, "sc", "Health: 30. Luck: unknown.");
                play(ann, "kill post", "for 3");
                assertThat(database.column("SELECT error FROM system_faults")).isEmpty();
            }
        }
    }

    @Test
    void aNewModuleWorksAndPassesItsTest() throws IOException {
        try (TestDatabase database = TestDatabase.engine()) {
            assertThat(rowan(database, 0, "module", "new", "deep_fishing")).contains("try deep fishing");
            assertThat(rowan(database, 1, "module", "new", "deep_fishing")).contains("exists already");
            assertThat(rowan(database, 1, "module", "new", "../up")).contains("small letters");
            assertThat(rowan(database, 1, "module", "new", "mail")).contains("rowan module copy mail");
            assertThat(rowan(database, 1, "module", "copy", "shop")).contains("Did you mean shops?");
            assertThat(rowan(database, 1, "module", "copy", "kernel")).contains("no built-in module");
            rowan(database, 0, "module", "new", "second");
            FileUtils.copyDirectory(
                    Path.of("../docs/examples/fishing").toFile(),
                    content.resolve("modules/fishing").toFile());
            assertThat(rowan(database, 0, "test")).contains("3 passed");

            Path manifest = content.resolve("modules/second/module.yaml");
            Files.writeString(manifest, Files.readString(manifest).replace("counts up", "counts down"));
            assertThat(rowan(database, 1, "test")).contains("second.txt", "Ann counts down.");
        }
    }

    private static void addHaggling(Path module) throws IOException {
        List<String> sql = blocks("pgsql");
        Files.createDirectories(module.resolve("migrations"));
        Files.writeString(module.resolve("migrations/V1__hagglers.sql"), sql.get(0));
        Files.writeString(module.resolve("systems/haggle.sql"), sql.get(1));
        insertAfter(module.resolve("functions/R__shops.sql"), "    cost := ", sql.get(2));
        List<String> yaml = blocks("yaml").get(0).lines().toList();
        for (int i = 0; i < yaml.size(); i += 2) {
            insertAfter(module.resolve("module.yaml"), yaml.get(i), yaml.get(i + 1) + "\n");
        }
        Files.writeString(module.resolve("tests/haggling.txt"), blocks("text").get(0));
    }

    private static void insertAfter(Path file, String lineStart, String added) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains("\n" + lineStart);
        int end = text.indexOf('\n', text.indexOf("\n" + lineStart) + 1) + 1;
        Files.writeString(file, text.substring(0, end) + added + text.substring(end));
    }

    private static List<String> blocks(String language) throws IOException {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/modules.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static void play(TelnetClient player, String line, String answer) {
        player.send(line);
        player.await(answer);
    }
}

package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

class TestCommandTest extends CommandFixture {
    private static final String BELL = """
            SELECT world.thing('my/bell', 'a brass bell', place => 'house/gate');
            SELECT world.verb('ring', ARRAY['ring {object}']);
            SELECT world.trigger('my/rung', 'ring', 'my/bell', world.then_tell('Dong.'));
            """;

    private final TestDatabase live = TestDatabase.blank();

    @BeforeEach
    void nameContent() {
        environment.put("ROWAN_CONTENT", home.toString());
    }

    @AfterEach
    void dropDatabase() {
        live.close();
    }

    @Test
    void havingNothingToPlayIsAnError() throws IOException {
        write("tests/.draft.txt", "players: Ann");
        write("tests/notes.md", "players: Ann");

        assertThat(rowan(live, 1, "test")).contains("There is no transcript", home.resolve("tests") + " or");
        assertThat(rowan(live, 1, "test", home.resolve("tests").toString())).contains("There is no transcript");
        assertThat(rowan(live, 1, "test", "typo.txt")).contains("typo.txt does not exist");
    }

    @Slow
    @Test
    void theWholeGameAndACopiedModuleAreTestedSideBySide() throws IOException {
        write("R__bell.sql", BELL + "SELECT world.wording('bought', 'Kerching.');");
        Path shops = home.resolve("modules/shops");
        FileUtils.copyDirectory(Path.of("../modules/shops").toFile(), shops.toFile());
        write(
                "modules/shops/module.yaml",
                Files.readString(shops.resolve("module.yaml")).replaceFirst("since: .*", "replaces: shops"));
        Path mistaken = write("tests/a.txt", "Ann> look\n");
        Path bell = write("tests/bell.txt", "players: Ann\nAnn> ring bell\n    Ann| Ding.\n");

        assertThat(rowan(live, 1, "test"))
                .containsSubsequence(
                        mistaken + ":1: Ann is not logged in",
                        bell + ":3: ",
                        "-    Ann| Ding.\n+    Ann| Dong.",
                        "PASSED  " + shops.resolve("tests/shops.txt"),
                        " passed, 2 failed.")
                .doesNotContain("warning");
        assertThat(bell).content().contains("Ding.");
        assertThat(live.column("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))
                .isEmpty();
    }

    @Slow
    @Test
    void anUpdateRewritesOnlyWhatCouldBePlayed() throws IOException {
        Path good = write("tests/good.txt", "query: SELECT count(*) FROM room_components\n");
        Path bad = write("tests/bad.txt", "query: SELECT 1\nsql: nonsense\n");

        assertThat(rowan(live, 1, "test", "--update", "--world=none")).contains("0 passed, 1 updated, 1 failed.");
        assertThat(good).hasContent("query: SELECT count(*) FROM room_components\n    = 0\n");
        assertThat(bad).hasContent("query: SELECT 1\nsql: nonsense\n");
        assertThat(rowan(live, 0, "test", "--world=none", good.toString())).contains("1 passed, 0 failed.");
    }

    @Slow
    @Test
    void aModuleGetsWhatItDependsOnAndNothingElse() throws IOException {
        for (String name : List.of("base", "middle", "other")) {
            write(
                    "modules/" + name + "/module.yaml",
                    "title: Rooms\n" + (name.equals("middle") ? "depends: [base]" : ""));
            write("modules/" + name + "/functions/R__room.sql", "SELECT world.room('" + name + "/room')");
        }
        write("modules/top/module.yaml", "title: Top\ndepends: [middle]");
        write("modules/top/tests/rooms.txt", """
                query: SELECT key FROM engine.keys JOIN room_components USING (entity_id) ORDER BY key
                    = base/room
                    = middle/room
                """);
        write("modules/bell/module.yaml", "title: Bell");
        write("modules/bell/functions/R__bell.sql", BELL);
        write("modules/bell/tests/1.txt", "players: Ann");
        write("modules/bell/tests/2.txt", "players: Ann");
        write("modules/bell/tests/3.txt", "world: starter\nplayers: Ann\nAnn> ring bell\n    Ann| Dong.");

        assertThat(rowan(live, 1, "test"))
                .containsSubsequence(
                        "1.txt: its world could not be built",
                        "house/gate",
                        "'world: starter'",
                        "2.txt: its world could not be built, as above",
                        "2 passed, 2 failed.");
    }

    @Slow
    @Test
    void playingUncachedExposesAViewThatWatchesTooLittle() throws IOException {
        String manifest = """
                verbs: [{name: tally, patterns: [tally]}]
                systems: [{name: tally, phase: view, reads: [tally], watches: {%s}}]
                messages: {tallied: {actor: "Your pet has {amount}."}}
                """;
        write("modules/pets/module.yaml", manifest.formatted("actor: [purse]"));
        write("modules/pets/systems/tally.sql", """
                SELECT 'tallied' AS kind, actor, coins AS amount, entity_id AS watched_pet
                FROM batch, purse_components WHERE entity_id = (SELECT entity_id FROM engine.keys WHERE key = 't/pet')
                """);
        write("modules/pets/tests/tally.txt", """
                sql: SELECT world.attach(world.thing('t/pet', 'a magpie', place => world.room('t/hall')), 'purse');
                players: Ann
                Ann> tally
                    Ann| Your pet has 0.
                sql: UPDATE purse_components SET coins = 7 WHERE entity_id = world.id('t/pet');
                Ann> tally
                    Ann| Your pet has 7.
                """);

        assertThat(rowan(live, 1, "test")).contains("-    Ann| Your pet has 7.\n+    Ann| Your pet has 0.");
        assertThat(rowan(live, 0, "test", "--uncached")).contains("1 passed, 0 failed.");

        write("modules/pets/module.yaml", manifest.formatted("actor: [purse], watched_pet: [purse]"));
        assertThat(rowan(live, 0, "test")).contains("1 passed, 0 failed.");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }
}

package rowan.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.areas.AreaReader;
import rowan.areas.AreaWorld;
import rowan.areas.Notice;
import rowan.areas.Unsupported;
import rowan.content.BuiltInModules;
import rowan.content.Migrations;
import rowan.importing.Importer.Options;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** Imports a small area, loads it as content and plays it. */
@Slow
class ImporterTest {
    private static final Path WHARF = Path.of("src/test/resources/importing/wharf.are");

    private final Path content;

    ImporterTest(@TempDir Path content) {
        this.content = content;
    }

    @Test
    void placesReadAsTheyWereWritten() throws IOException {
        try (SteppedWorld world = play()) {
            Player ann = arrive(world, "Ann");
            assertThat(text(ann.run("look")))
                    .startsWith("The Quay Tar and tallow have soaked so far into these planks that the rain stands on"
                            + " them in beads. A gate shuts")
                    .contains("A cook leans on her hatch.", "Exits: north");
            assertThat(ann.run("read sign"))
                    .containsExactly(
                            "+-------------------+",
                            "|  O'Dowd's   $$ \\n |",
                            "|  <red> `${fee}`   |",
                            "+-------------------+",
                            "'); DROP TABLE entities; --");
            assertThat(ann.run("look north"))
                    .containsExactly("Barrels are stacked behind the bars.", "The gate is shut.");
            assertThat(ann.run("examine view")).containsExactly("Grey water, all the way out.");
            assertThat(text(ann.run("drink pump"))).contains("water");
            ann.run("east");
            assertThat(text(ann.run("map"))).contains("[ ]-[@]");
            assertThat(text(ann.run("credits"))).contains("Tallow Wharf (ROM): { 1 5} The Chandlers Tallow Wharf");
            assertThat(text(ann.run("help high water"))).contains("It costs $$5 \\ {0} to <red> ask.");
            assertThat(text(ann.run("help death"))).doesNotContain("lose a level");
            assertThat(text(ann.run("help area death"))).contains("lose a level");
        }
    }

    @Test
    void aDogPaysForBreadAndComesBack() throws IOException {
        try (SteppedWorld world = play()) {
            Player ann = arrive(world, "Ann");
            ann.run("east");
            kill(world, ann, "dog");
            assertThat(text(ann.run("look"))).doesNotContain("noses at the nets");
            ann.run("take all from corpse");
            ann.run("take lantern");
            ann.run("west");
            assertThat(text(ann.run("buy bread"))).contains("heel of bread", "6 coins");
            assertThat(text(ann.run("sell bread"))).doesNotContain("You sell");
            assertThat(text(ann.run("sell lantern"))).contains("You sell", "5 coins");
            ann.run("east");
            world.pass(Duration.ofSeconds(1));
            world.stepAfter(Duration.ofMinutes(5));
            assertThat(text(ann.run("look"))).contains("A wharf dog noses at the nets.");
        }
    }

    @Test
    void aKeyFromACreaturesPouchOpensItsLock() throws IOException {
        try (SteppedWorld world = play()) {
            Player ann = arrive(world, "Ann");
            assertThat(ann.run("open gate")).containsExactly("You open the gate.");
            ann.run("north");
            assertThat(ann.run("open hatch")).containsExactly("The hatch is locked.");
            assertThat(world.database().column("""
                    SELECT armour || ' ' || weapon || ' ' || (damage < 10)
                    FROM game.instances_of('area-mob-102'), game.defence(entity_id), game.offence(entity_id)"""))
                    .as("gear makes it no harder than its level")
                    .containsExactly("0 cleaver true");
            world.database().execute("DELETE FROM coward_components");
            world.database()
                    .execute("UPDATE health_components SET health = 1 WHERE entity_id IN"
                            + " (SELECT entity_id FROM game.instances_of('area-mob-102'))");
            kill(world, ann, "watchman");
            assertThat(text(ann.run("take all from corpse"))).contains("pouch", "jerkin", "cleaver");
            ann.run("take key from pouch");
            assertThat(text(ann.run("unlock hatch"))).contains("You unlock the hatch with the tarred key.");
            ann.run("open down");
            assertThat(text(ann.run("down"))).contains("pitch dark");
            world.database().execute("SELECT world.reset('area-wharf')");
            assertThat(text(ann.run("up"))).as("the hatch has no underside").contains("Barrel Yard");
            assertThat(text(ann.run("open hatch"))).contains("The hatch is locked.");
            assertThat(text(ann.run("south"))).contains("shut");
        }
    }

    @Test
    void aResetShutsAndRefillsALocker() throws IOException {
        try (SteppedWorld world = play()) {
            Player ann = arrive(world, "Ann");
            ann.run("east");
            for (int visit = 0; visit < 2; visit++) {
                assertThat(text(ann.run("open locker"))).contains("You open the locker.");
                assertThat(text(ann.run("take tonic from pouch"))).contains("You take the cloudy tonic");
                ann.run("drink tonic");
                assertThat(text(ann.run("effects"))).containsIgnoringCase("warding");
                world.database().execute("SELECT world.reset('area-wharf')");
            }
        }
    }

    @Test
    void socialsFollowPronouns() throws IOException {
        try (SteppedWorld world = play()) {
            Player ann = arrive(world, "Ann");
            Player bob = arrive(world, "Bob");
            ann.read();
            assertThat(ann.run("ahoy")).containsExactly("You hail the <title> harbour (crew).");
            ann.run("ahoy cook");
            ann.run("ahoy me");
            assertThat(bob.read())
                    .containsExactly(
                            "Ann hails someone.",
                            "Ann hails the cook, and then they watch her boat.",
                            "Ann hails themself.");
        }
    }

    @Test
    void whatIsLeftOutIsReported() {
        Importer.Result result = Importer.convert(wharf(), Options.DEFAULT);
        assertThat(result.warnings())
                .extracting(Notice::message)
                .containsExactlyInAnyOrder(
                        "the exit west from room 100 leads to room 900, which is outside the import",
                        "the reset names mobile 999, which is outside the import");
        assertThat(result.unsupported())
                .extracting(Unsupported::kind, Unsupported::name)
                .contains(
                        tuple("spell", "teleport"),
                        tuple("help for staff only", "purge"),
                        tuple("mobile flag", "attacks sleepers"));
        assertThat(result.unsupportedByKind()).containsEntry("spell", 1);
        assertThat(Importer.convert(wharf(), Options.DEFAULT)).isEqualTo(result);
    }

    @Test
    void aPrefixKeepsTwoImportsApart() throws IOException {
        write(new Options("old", 102));
        try (SteppedWorld world = play()) {
            Player ann = arrive(world, "Ann");
            assertThat(world.database().value("SELECT game.key_of(game.start_room())"))
                    .isEqualTo("old-wharf/102");
            assertThat(world.database().column("SELECT name FROM prefab_components WHERE name LIKE '%mob-101'"))
                    .containsExactlyInAnyOrder("area-mob-101", "old-mob-101");
            assertThat(world.database().value("SELECT count(*) FROM room_components"))
                    .isEqualTo("8");
            assertThat(text(ann.run("oldahoy"))).contains("You hail");
            assertThat(text(ann.run("help old tides"))).contains("The tide turns");
        }
    }

    @Test
    void aWorldKeepsTheStartThatItHas() throws IOException {
        write(Options.DEFAULT);
        try (TestDatabase database = TestDatabase.starter()) {
            String start = database.value("SELECT game.start_room()");
            Migrations.run(database.address(), Optional.empty(), Optional.of(content));
            assertThat(database.value("SELECT game.start_room()")).isEqualTo(start);
            assertThat(database.value("SELECT count(*) FROM engine.keys WHERE key = 'area-wharf/100'"))
                    .isEqualTo("1");
        }
    }

    @Test
    void oddValuesStillLoadAndSpawn() throws IOException {
        List<String> numbers = List.of("0", "-1", "1", "100", "103", "2147483647", "-2147483647");
        List<String> texts = List.of("", " ", "'", "\\", "{r", "$N {x}", "é".repeat(300), "<lt>");
        Pattern values = Pattern.compile("(?m)(?<=^| )-?\\d+(?= |$)|^[^~\\n]+(?=~$)");
        Random random = new Random(11);
        int read = 0;
        for (int round = 0; round < 400 && read < 15; round++) {
            String mutated = values.matcher(Files.readString(WHARF)).replaceAll(value -> {
                List<String> odd = value.group().matches("-?\\d+") ? numbers : texts;
                return Matcher.quoteReplacement(
                        random.nextInt(8) > 0 ? value.group() : odd.get(random.nextInt(odd.size())));
            });
            AreaWorld area = AreaReader.read(List.of(Files.writeString(content.resolve(".odd.are"), mutated)));
            if (area.errors().isEmpty()) {
                for (Importer.ContentFile file : Importer.convert(area, new Options("odd" + read++, null))
                        .files()) {
                    Files.writeString(content.resolve(file.name()), file.text());
                }
            }
        }
        assertThat(read).isEqualTo(15);
        try (SteppedWorld world = play()) {
            world.pass(Duration.ofSeconds(3));
            assertThat(world.database().column("SELECT prefabs FROM spawner_components WHERE due_ms IS NOT NULL"))
                    .isEmpty();
        }
    }

    @Test
    void badOptionsAreNamed() {
        assertThatThrownBy(() -> Importer.convert(wharf(), new Options("../up", null)))
                .isInstanceOf(InvalidOptionException.class)
                .hasMessageContaining("--prefix ../up");
        assertThatThrownBy(() -> Importer.convert(wharf(), new Options(null, 7)))
                .isInstanceOf(InvalidOptionException.class)
                .hasMessageContaining("--start 7");
    }

    @Test
    void everyTopicOfAModuleThatIsOnByDefaultIsReserved() {
        assertThat(BuiltInModules.load().manifests().values().stream()
                        .filter(manifest -> !manifest.optIn())
                        .flatMap(manifest -> manifest.topics().keySet().stream()))
                .isNotEmpty()
                .allMatch(names -> HelpWriter.RESERVED.contains(names.split("\\|", -1)[0]));
    }

    private static AreaWorld wharf() {
        AreaWorld world = AreaReader.read(List.of(WHARF));
        assertThat(world.errors()).isEmpty();
        return world;
    }

    private void write(Options options) throws IOException {
        for (Importer.ContentFile file : Importer.convert(wharf(), options).files()) {
            Files.writeString(content.resolve(file.name()), file.text());
        }
    }

    private SteppedWorld play() throws IOException {
        write(Options.DEFAULT);
        TestDatabase database = TestDatabase.engine();
        Migrations.run(database.address(), Optional.empty(), Optional.of(content));
        SteppedWorld world = new SteppedWorld(database);
        world.pass(Duration.ofSeconds(1));
        return world;
    }

    private static Player arrive(SteppedWorld world, String name) {
        return world.join(name).get(0);
    }

    private static void kill(SteppedWorld world, Player player, String foe) {
        player.run("kill " + foe);
        for (int round = 0;
                round < 60 && world.database().column("TABLE corpse_components").isEmpty();
                round++) {
            world.pass(Duration.ofSeconds(2));
        }
        player.read();
    }

    private static String text(List<String> lines) {
        return String.join(" ", lines);
    }
}

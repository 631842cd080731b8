package rowan.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.areas.AreaReader;
import rowan.areas.AreaWorld;
import rowan.content.Migrations;
import rowan.testing.AreaSamples;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** Plays imported areas, to see that levels, limits and slots mean what they meant in their own servers. */
@Slow
class ImportedRulesTest {
    private static final Path CASES = Path.of("src/test/resources/importing/cases");

    private final Path folder;

    ImportedRulesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void anOldZoneLineWithAnExtraFieldKeepsItsPeriod() throws IOException {
        try (SteppedWorld world = play(CASES.resolve("zone-header"))) {
            assertThat(world.database().column("SELECT reset_every_ms || ' ' || only_when_empty FROM zone_components"))
                    .containsExactly("1800000 false");
            assertThat(world.database().column("SELECT delay_ms FROM spawner_components"))
                    .containsExactly("300000");
        }
    }

    @Test
    void mercGearFollowsItsHoldersLevel() throws IOException {
        try (SteppedWorld world = play(CASES.resolve("merc-gear-level"))) {
            assertThat(world.database().column("""
                    SELECT name || ' ' || coalesce(damage, armour, 0)
                    FROM name_components JOIN takeable_components USING (entity_id)
                    LEFT JOIN weapon_components USING (entity_id) LEFT JOIN armour_components USING (entity_id)"""))
                    .containsExactlyInAnyOrder("a twig 5", "a greatblade 15", "a smock 1", "a warplate 3");
            assertThat(world.database().column("SELECT price FROM ware_components"))
                    .containsExactly("1200");
        }
    }

    @Test
    void oneMercObjectHasEachHoldersLevel() throws IOException {
        try (SteppedWorld world = play(changed("merc-gear-level/gear.are", "E 1 510 0 16", "E 1 511 0 16"))) {
            Player ann = world.join("Ann").get(0);
            assertThat(world.database()
                            .column("SELECT damage FROM game.instances_of('area-obj-511')"
                                    + " JOIN weapon_components USING (entity_id) ORDER BY damage"))
                    .containsExactly("5", "15");
            world.database().execute("""
                    UPDATE position_components SET holder_id = (SELECT entity_id FROM player_components)
                    WHERE entity_id IN (SELECT entity_id FROM game.instances_of('area-obj-511-level-33'))""");
            assertThat(ann.run("wield greatblade")).containsExactly("You must be level 33 to use the greatblade.");
        }
    }

    @Test
    void anItemWaitsForItsLevel() throws IOException {
        try (SteppedWorld world = play(CASES.resolve("item-level"))) {
            Player ann = world.join("Ann").get(0);
            ann.run("take doomblade");
            world.database().execute("UPDATE level_components SET level = 29");
            assertThat(ann.run("wield doomblade")).containsExactly("You must be level 30 to use the doomblade.");
            world.database().execute("UPDATE level_components SET level = 30");
            assertThat(ann.run("wield doomblade")).containsExactly("You wield the doomblade.");
        }
    }

    @Test
    void armourClassCountsWhereverItIsWorn() throws IOException {
        try (SteppedWorld world = play(CASES.resolve("ac-apply"))) {
            Player ann = world.join("Ann").get(0);
            ann.run("take all");
            assertThat(Stream.of("signet", "orb", "hairshirt").map(thing -> {
                        ann.run("wear " + thing);
                        return world.database().value("SELECT armour FROM player_components, game.defence(entity_id)");
                    }))
                    .containsExactly("1", "5", "1");
        }
    }

    @Test
    void twoRingsAreWornAndAThingIsHeld() throws IOException {
        Path zone = changed("two-rings-and-hold/540.zon", "S\n", "O 0 54002 1 54000\nS\n");
        Path objects = changed("two-rings-and-hold/540.obj", "$~", """
                #54003
                signet~
                a signet~
                A signet lies here.~
                ~
                11 0 0 0 0 ab 0 0 0 0 0 0 0
                0 0 0 0
                1 9 0 0 0
                $~""");
        Files.writeString(zone, Files.readString(zone).replaceFirst("O 0 54002", "O 0 54003"));
        try (SteppedWorld world = play(zone, objects, CASES.resolve("two-rings-and-hold/540.wld"))) {
            Player ann = world.join("Ann").get(0);
            ann.run("take all");
            for (String thing : List.of("band", "hoop", "pebble")) {
                assertThat(ann.run("wear " + thing)).containsExactly("You wear the " + thing + ".");
            }
            world.database().execute("SELECT world.reset('area-540')");
            world.pass(Duration.ofSeconds(1));
            ann.read();
            for (String ring : List.of("hoop", "band", "band", "hoop")) {
                assertThat(ann.run("wear signet")).singleElement().asString().startsWith("You would have to take");
                ann.run("remove " + ring);
                assertThat(ann.run("wear signet")).containsExactly("You wear the signet.");
                ann.run("remove signet");
                assertThat(ann.run("wear " + ring)).containsExactly("You wear the " + ring + ".");
            }
            ann.run("remove all");
            ann.run("wear all");
            assertThat(world.database().column("SELECT slot FROM wearable_components WHERE is_worn"))
                    .containsExactlyInAnyOrder("finger", "other finger", "hold");
        }
    }

    @Test
    void nobodyWalksIntoAClosedZone() throws IOException {
        try (SteppedWorld world = play(CASES.resolve("closed-zone"))) {
            Player ann = world.join("Ann").get(0);
            assertThat(String.join(" ", ann.run("north"))).doesNotContain("Unfinished Site");
            world.database()
                    .execute("UPDATE position_components SET holder_id = world.id('area-561/56100')"
                            + " WHERE entity_id IN (TABLE player_components)");
            assertThat(ann.run("south")).contains("Open Road");
        }
    }

    @Test
    void mobilesReachTheirMaximumAndKeepToTheirRoomsLimit() throws IOException {
        try (SteppedWorld world = play(CASES.resolve("mob-max"), CASES.resolve("rom-room-limit"))) {
            assertThat(world.database().column("""
                    SELECT name || ' ' || count(*)
                    FROM spawned_components JOIN name_components USING (entity_id) GROUP BY name""")).containsExactlyInAnyOrder("a coney 6", "a sentry 1");
        }
    }

    @Test
    void romLoadsNoObjectThatIsAlreadyThere() throws IOException {
        String resets = "O 0 902 0 901\nP 1 901 4 902 2\n";
        String twice = AreaSamples.text("rom/quarry.are").replace(resets, resets + resets);
        try (SteppedWorld world = play(AreaSamples.write(folder.resolve("quarry.are"), twice))) {
            assertThat(world.database().column("SELECT name FROM name_components WHERE name IN ('a crate', 'a flask')"))
                    .containsExactlyInAnyOrder("a crate", "a flask", "a flask");
        }
    }

    @Test
    void aCreatureWearsTwoRingsAndIsNoHarderForThem() throws IOException {
        Path zone = changed("mob-max/570.zon", "6 57000", "2 57000\nE 1 53000 9 1\nE 1 53000 9 2\nE 1 53002 9 5");
        try (SteppedWorld world = play(
                zone,
                CASES.resolve("mob-max/570.wld"),
                CASES.resolve("mob-max/570.mob"),
                CASES.resolve("ac-apply/530.obj"))) {
            assertThat(world.database().column("""
                    SELECT armour || ' ' || count(*)
                    FROM spawned_components AS coney, game.defence(coney.entity_id),
                         position_components JOIN wearable_components USING (entity_id)
                    WHERE holder_id = coney.entity_id AND is_worn GROUP BY coney.entity_id, armour""")).containsExactly("0 3", "0 3");
        }
    }

    @Test
    void slashColoursAreCodesAndOtherSlashesAreText() throws IOException {
        Path objects = changed("slash-colour/550.obj", "A kite lies", "A /cRkite/c0 lies");
        Path rooms = changed("slash-colour/550.wld", "boards and", "boards w/chalk/crayon and");
        try (SteppedWorld world = play(objects, rooms, CASES.resolve("slash-colour/550.zon"))) {
            Player ann = world.join("Ann").get(0);
            assertThat(String.join(" ", ann.run("look"))).contains("w/chalk/crayon", "A kite lies here.");
            assertThat(world.database().column("SELECT text FROM notable_components"))
                    .containsExactly("A <red>kite</> lies here.");
            assertThat(ann.run("take kite")).containsExactly("You take the red kite.");
        }
    }

    private Path changed(String file, String from, String to) throws IOException {
        String text = Files.readString(CASES.resolve(file));
        assertThat(text).contains(from);
        return AreaSamples.write(folder.resolve(file), text.replace(from, to));
    }

    private SteppedWorld play(Path... sources) throws IOException {
        AreaWorld areas = AreaReader.read(List.of(sources));
        assertThat(areas.errors()).isEmpty();
        Path content = folder.resolve("content");
        for (Importer.ContentFile file :
                Importer.convert(areas, Importer.Options.DEFAULT).files()) {
            AreaSamples.write(content.resolve(file.name()), file.text());
        }
        TestDatabase database = TestDatabase.engine();
        Migrations.run(database.address(), Optional.empty(), Optional.of(content));
        SteppedWorld world = new SteppedWorld(database);
        world.pass(Duration.ofSeconds(1));
        return world;
    }
}

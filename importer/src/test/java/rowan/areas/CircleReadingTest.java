package rowan.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CircleReadingTest {
    private final AreaWorld circle = Fixtures.read(Fixtures.path("circle"));
    private final AreaWorld tba = Fixtures.read(Fixtures.path("tba"));
    private final Zone ferry = circle.zones().get(0);
    private final Zone reeds = tba.zones().get(0);

    @Test
    void aZoneGathersItsFiles() {
        assertThat(circle.errors()).isEmpty();
        assertThat(circle.warnings()).isEmpty();
        assertThat(circle.counts()).isEqualTo(new Counts(2, 3, 2, 4, 8, 1));
        assertThat(ferry)
                .extracting(Zone::dialect, Zone::id, Zone::name, Zone::credits, Zone::resetMinutes, Zone::resetMode)
                .containsExactly(
                        Dialect.CIRCLE, "7", "The Ferry", "Written by the ferry guild", 20, Zone.ResetMode.WHEN_EMPTY);
    }

    @Test
    void roomsKeepProseThatLooksLikeSyntax() {
        Room landing = ferry.rooms().get(0);
        assertThat(landing.description())
                .startsWith("   Planks")
                .endsWith("\n#2 is painted on a post, and under it:\n* no credit *\n");
        assertThat(landing.flags()).containsExactly("dark", "indoors");
        assertThat(landing.extras()).containsExactly(new Extra("post", "It is tarred.\n"));
        assertThat(landing.exits())
                .extracting(Exit::direction, Exit::door, Exit::pickproof, Exit::key, Exit::target)
                .containsExactly(
                        tuple(ExitDirection.NORTH, true, true, 702, 701),
                        tuple(ExitDirection.SOUTH, false, false, null, null));
        assertThat(ferry.rooms().get(1))
                .extracting(room -> room.origin().line(), Room::flags, Room::sector)
                .containsExactly(24, Set.of("safe"), Room.Sector.UNDERWATER);
    }

    @Test
    void mobilesAreDecoded() {
        Mobile ferryman = ferry.mobiles().get(0);
        assertThat(ferryman.flags()).containsExactly("memory", "sentinel");
        assertThat(ferryman.affects()).containsExactly("detect-invisible", "sanctuary");
        assertThat(ferryman.stats()).isEqualTo(new Mobile.Stats(11, 2, new Dice(3, 8, 100), new Dice(2, 4, 3)));
        assertThat(ferryman)
                .extracting(Mobile::level, Mobile::attack, Mobile::coins, Mobile::position, Mobile::sex)
                .containsExactly(12, "punch", 40, Mobile.Position.SITTING, Mobile.Sex.MALE);
    }

    @Test
    void objectsAreDecoded() {
        assertThat(ferry.items())
                .extracting(Item::kind)
                .containsExactly(
                        new ItemKind.Weapon(new Dice(2, 5, 0), "pierce"),
                        new ItemKind.Container(50, true, false, true, true, 702),
                        new ItemKind.Plain("key"),
                        new ItemKind.Dose("potion", 8, List.of("cure light", "spell 99")));
        assertThat(ferry.items().get(0))
                .extracting(Item::takeable, Item::slots, Item::pounds, Item::cost, Item::applies)
                .containsExactly(true, List.of(WearSlot.WIELD), 6.0, 120, List.of(new Item.Apply("hitroll", 2)));
    }

    @Test
    void resetsKeepTheirOrder() {
        assertThat(ferry.resets())
                .extracting(ZoneReset::conditional, ZoneReset::action)
                .containsExactly(
                        tuple(false, new ZoneReset.LoadMobile(700, 701, 1, null)),
                        tuple(true, new ZoneReset.Equip(700, WearSlot.WIELD, 5)),
                        tuple(true, new ZoneReset.Give(702, 5)),
                        tuple(false, new ZoneReset.LoadMobile(701, 700, 2, null)),
                        tuple(false, new ZoneReset.LoadItem(701, 701, 1)),
                        tuple(true, new ZoneReset.Put(703, 701, 1, 9)),
                        tuple(false, new ZoneReset.RemoveItem(700, 703)),
                        tuple(false, new ZoneReset.SetDoor(700, ExitDirection.NORTH, ZoneReset.DoorState.LOCKED)));
    }

    @Test
    void shopsAreReadInBothLayouts(@TempDir Path folder) throws IOException {
        String old = Fixtures.text("circle/7.shp")
                .replace("CircleMUD v3.0 Shop File~\n", "")
                .replace("703\n-1\n", "703\n-1\n-1\n-1\n-1\n")
                .replace("LIQ CONTAINER\n5 hook | pole\n-1\n", "17\n5\n-1\n-1\n-1\n")
                .replace("701\n-1\n", "701\n");
        for (Zone zone : List.of(
                ferry,
                Fixtures.read(Fixtures.write(folder.resolve("7.shp"), old))
                        .zones()
                        .get(0))) {
            Shop shop = zone.shops().get(0);
            assertThat(shop)
                    .isEqualTo(new Shop(
                            shop.origin(),
                            700,
                            List.of(703),
                            1.25,
                            0.5,
                            List.of("drink", "weapon"),
                            List.of(701),
                            List.of(new Shop.Hours(6, 12), new Shop.Hours(14, 20))));
        }
    }

    @Test
    void anOldZoneStartsAtAHundredTimesItsNumber(@TempDir Path folder) throws IOException {
        Path zone = Fixtures.write(folder.resolve("all.zon"), "#6\nBefore~\n699 5 0\nS\n#7\nOld~\n799 30 2\nS\n$\n");
        assertThat(Fixtures.read(zone, Fixtures.path("circle/7.wld")).zones())
                .extracting(Zone::name, Zone::resetMinutes, each -> each.rooms().size())
                .containsExactly(tuple("Old", 30, 2));
    }

    @Test
    void circleDropsWhatFollowsATilde(@TempDir Path folder) throws IOException {
        String text = Fixtures.text("circle/7.wld").replace("Hut~", "Hut~ rename this");
        Zone zone = Fixtures.read(Fixtures.write(folder.resolve("7.wld"), text))
                .zones()
                .get(0);
        assertThat(zone.rooms()).extracting(Room::name).containsExactly("The Ferry Landing", "The Ferry Hut");
    }

    @Test
    void helpsAndSocialsHaveFilesOfTheirOwn() {
        assertThat(circle.zones())
                .flatExtracting(Zone::helps)
                .extracting(HelpEntry::keywords, HelpEntry::staffOnly)
                .containsExactly(tuple(List.of("ferry", "river crossing"), false), tuple(List.of("tolls"), true));
        assertThat(Stream.concat(circle.zones().stream(), tba.zones().stream()))
                .flatExtracting(Zone::socials)
                .extracting(Social::name, Social::targetToTarget, Social::selfToActor)
                .containsExactly(
                        tuple("bail", "", ""),
                        tuple("splash", "$n splashes you.", "You wet your face."),
                        tuple("wade", "$n wades to you.", ""));
    }

    @Test
    void tbaHasWiderFlagsAndMoreDirections() {
        assertThat(tba.errors()).isEmpty();
        assertThat(reeds)
                .extracting(Zone::dialect, Zone::name, Zone::credits)
                .containsExactly(Dialect.TBA, "The Reeds", "The reed cutters");
        assertThat(reeds.rooms().get(0).name()).isEqualTo("@gThe ~Reed~ Beds@n");
        assertThat(reeds.rooms())
                .flatExtracting(Room::exits)
                .extracting(Exit::direction, Exit::hidden, Exit::key, Exit::target)
                .containsExactly(
                        tuple(ExitDirection.NORTHEAST, true, null, 801),
                        tuple(ExitDirection.EAST, false, null, null),
                        tuple(ExitDirection.SOUTHWEST, false, null, 800));
        assertThat(reeds.mobiles().get(0).affects()).containsExactly("sanctuary");
        assertThat(reeds.items().get(0))
                .extracting(Item::kind, Item::slots, Item::level)
                .containsExactly(new ItemKind.Light(-1), List.of(WearSlot.HOLD), 5);
    }

    @Test
    void scriptsAreCountedAndListed() {
        assertThat(tba.counts().resets()).isEqualTo(5);
        assertThat(reeds.resets()).hasSize(3);
        assertThat(tba.unsupported())
                .extracting(each -> each.kind() + ": " + each.name())
                .filteredOn(entry -> entry.startsWith("script"))
                .containsOnly("script: 800 Stab at fish", "script attachment: 800", "script variable: mood")
                .hasSize(6);
    }
}

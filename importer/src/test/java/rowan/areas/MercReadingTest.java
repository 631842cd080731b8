package rowan.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MercReadingTest {
    private final AreaWorld rom = Fixtures.read(Fixtures.path("rom"));
    private final AreaWorld merc = Fixtures.read(Fixtures.path("merc"));
    private final Zone quarry = rom.zones().get(0);
    private final Zone orchard = merc.zones().get(0);

    @Test
    void allThreeHeadersGiveANameAndCredits(@TempDir Path folder) throws IOException {
        Path stock = Fixtures.write(
                folder.resolve("Deep Pit.are"),
                Fixtures.text("rom/quarry.are")
                        .replaceFirst(
                                "(?s)#AREADATA.*?End", "#AREA\npit.are~\nThe Pit~\n{ All } Masons Pit~\n900 999"));
        assertThat(List.of(quarry, orchard, Fixtures.read(stock).zones().get(0)))
                .extracting(Zone::dialect, Zone::id, Zone::name, Zone::credits)
                .containsExactly(
                        tuple(Dialect.ROM, "quarry", "Old Quarry", "{ 5 10} Masons  Old Quarry"),
                        tuple(Dialect.MERC, "orchard", "The Orchard", "{ 1 10} Pickers The Orchard"),
                        tuple(Dialect.ROM, "deep-pit", "The Pit", "{ All } Masons Pit"));
        assertThat(rom.counts()).isEqualTo(new Counts(2, 2, 1, 3, 7, 1));
        assertThat(merc.counts()).isEqualTo(new Counts(1, 1, 1, 2, 2, 0));
    }

    @Test
    void romMobilesAndRoomsAreDecoded() {
        Mobile mason = quarry.mobiles().get(0);
        assertThat(mason.flags()).containsExactly("sentinel", "stay-zone");
        assertThat(mason.affects()).containsExactly("sanctuary");
        assertThat(mason.stats()).isEqualTo(new Mobile.Stats(2, 4, new Dice(2, 6, 110), new Dice(1, 7, 2)));
        assertThat(mason)
                .extracting(Mobile::race, Mobile::attack, Mobile::coins, Mobile::position, Mobile::sex)
                .containsExactly("dwarf", "pound", 250, Mobile.Position.SITTING, Mobile.Sex.FEMALE);
        assertThat(quarry.rooms())
                .extracting(Room::flags, Room::sector)
                .containsExactly(
                        tuple(Set.of("indoors", "safe"), Room.Sector.MOUNTAIN),
                        tuple(Set.of("dark", "no-mob"), Room.Sector.INSIDE));
    }

    @Test
    void romObjectsHaveWordsForValues() {
        assertThat(quarry.items())
                .extracting(Item::kind, Item::pounds)
                .containsExactly(
                        tuple(new ItemKind.Weapon(new Dice(2, 4, 0), "crush"), 3.5),
                        tuple(new ItemKind.Dose("potion", 12, List.of("cure light", "armor")), 0.5),
                        tuple(new ItemKind.Container(100, true, false, true, false, null), 20.0));
    }

    @Test
    void romResetsAndShopsAreDecoded() {
        assertThat(quarry.resets())
                .extracting(ZoneReset::action)
                .containsExactly(
                        new ZoneReset.LoadMobile(900, 900, 3, 1),
                        new ZoneReset.Equip(900, WearSlot.WIELD, null),
                        new ZoneReset.Give(901, 6),
                        new ZoneReset.LoadItem(902, 901, null),
                        new ZoneReset.Put(901, 902, 2, 4),
                        new ZoneReset.SetDoor(900, ExitDirection.UP, ZoneReset.DoorState.CLOSED),
                        new ZoneReset.ShuffleExits(901, 6));
        Shop shop = quarry.shops().get(0);
        assertThat(shop)
                .isEqualTo(new Shop(
                        shop.origin(), 900, List.of(), 1.2, 0.8, List.of("weapon", "potion"), List.of(), List.of()));
    }

    @Test
    void helpsAndSocialsAreSections() {
        assertThat(quarry.helps())
                .extracting(HelpEntry::keywords, HelpEntry::text)
                .containsExactly(tuple(List.of("quarry", "old quarry"), "  Mind the edge.\n"));
        assertThat(quarry.socials())
                .extracting(Social::name, Social::aloneToActor, Social::aloneToOthers)
                .containsExactly(tuple("chip", "You chip away.", ""));
    }

    @Test
    void mercAddsBarsAndLeavesStrengthsToTheLevel() {
        Mobile wasp = orchard.mobiles().get(0);
        assertThat(wasp.flags()).containsExactly("aggressive", "sentinel", "stay-zone");
        assertThat(wasp.stats()).isNull();
        assertThat(orchard.items())
                .extracting(Item::kind)
                .containsExactly(
                        new ItemKind.Weapon(null, "stab"), new ItemKind.Dose("potion", 10, List.of("cure serious")));
        assertThat(orchard.rooms().get(0).exits().get(0).target()).isNull();
        assertThat(orchard.resets())
                .extracting(ZoneReset::conditional, ZoneReset::action)
                .containsExactly(
                        tuple(false, new ZoneReset.LoadMobile(1000, 1000, 4, null)),
                        tuple(true, new ZoneReset.Equip(1000, WearSlot.WIELD, null)));
    }

    @Test
    void romKeepsMercRecordsInOldSections(@TempDir Path folder) throws IOException {
        String text = Fixtures.text("merc/orchard.are")
                .replace("#AREA\t", "#AREA\no.are~\nOrchard~\n")
                .replace("The Orchard~", "~ 1000 1099")
                .replace("#MOBILES", "#MOBOLD")
                .replace("#OBJECTS", "#OBJOLD");
        Zone zone = Fixtures.read(Fixtures.write(folder.resolve("o.are"), text))
                .zones()
                .get(0);
        assertThat(zone.dialect()).isEqualTo(Dialect.ROM);
        assertThat(zone.mobiles()).extracting(Mobile::level, Mobile::stats).containsExactly(tuple(3, null));
        assertThat(zone.items()).hasSize(2);
    }

    @Test
    void programsAndSpecialsAreListed() {
        assertThat(merc.unsupported())
                .extracting(Unsupported::name)
                .containsExactly("rand_prog", "in_file_prog", "nest.prg");
        assertThat(rom.unsupported())
                .extracting(each -> each.kind() + ": " + each.name())
                .containsExactly(
                        "mobile attribute: mana",
                        "mobile attribute: what its race adds",
                        "mobile attribute: resistances",
                        "mobile attribute: default position",
                        "script attachment: 900",
                        "object setting: material",
                        "affect granted by an object: flying",
                        "object setting: weapon class",
                        "object setting: material",
                        "object setting: condition",
                        "object setting: material",
                        "object setting: heaviest thing held",
                        "room setting: healing rate",
                        "unknown number: sector",
                        "special procedure: spec_guard",
                        "script: program 900");
    }
}

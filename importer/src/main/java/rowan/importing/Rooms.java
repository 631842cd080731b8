package rowan.importing;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import rowan.areas.Exit;
import rowan.areas.Extra;
import rowan.areas.Room;
import rowan.areas.Zone;

/** Writes a zone's rooms, each with its extra descriptions and exits. */
record Rooms(Zone zone, VnumIndex vnums, Findings findings, Exits exits, SqlScript script) {
    private static final int LONGEST_RESET_MINUTES = 7 * 24 * 60;
    private static final Set<Room.Sector> NOT_WALKED =
            Set.of(Room.Sector.DEEP_WATER, Room.Sector.AIR, Room.Sector.UNDERWATER);

    static int resetMinutes(Zone zone) {
        return Balance.within(zone.resetMinutes(), 1, LONGEST_RESET_MINUTES);
    }

    void write() {
        script.section("Rooms");
        if (zone.closed()) {
            findings.warn(zone.origin(), "zone " + zone.id() + " is closed, so the ways into it are disabled");
        }
        if (!zone.rooms().isEmpty() && zone.resetMode() != Zone.ResetMode.NEVER) {
            int minutes = findings.clamp(
                    zone.origin(), "minutes between resets", zone.resetMinutes(), 1, LONGEST_RESET_MINUTES);
            script.call(
                    "zone",
                    vnums.zoneKey(zone),
                    SqlScript.named("reset_every", minutes + " minutes"),
                    SqlScript.named("only_when_empty", zone.resetMode() == Zone.ResetMode.WHEN_EMPTY));
        }
        zone.rooms().forEach(this::writeRoom);
        script.section("Exits and doors. One that leads both ways is written once, with the first of its rooms");
        zone.rooms().forEach(room -> exits.write(room, script));
    }

    private void writeRoom(Room room) {
        Prose prose = new Prose(zone.dialect());
        String key = vnums.roomKey(room.vnum());
        String title = prose.styledLine(room.name());
        script.gap();
        script.call("room", key, title.isEmpty() ? "Somewhere" : title, prose.styled(room.description()));
        Stream.of("dark", "safe").filter(room.flags()::contains).forEach(flag -> script.call("attach", key, flag));
        findings.unsupportedFlags(room.origin(), "room flag", room.flags(), Set.of("dark", "safe"));
        if (NOT_WALKED.contains(room.sector())) {
            findings.unsupported(room.origin(), "need for a boat, wings or gills", EntityNames.of(room.sector()));
        } else if (room.sector() != Room.Sector.INSIDE) {
            findings.unsupported(room.origin(), "terrain", EntityNames.of(room.sector()));
        }
        Set<String> taken = new HashSet<>();
        for (Extra extra : room.extras()) {
            List<String> words = EntityNames.keywords(prose.line(extra.keywords()));
            if (words.isEmpty()) {
                findings.unsupported(room.origin(), "extra description with no keyword", "room " + room.vnum());
            } else if (!exits.describesDoor(room, extra)) {
                String name = words.stream()
                        .filter(word -> !taken.contains(word))
                        .findFirst()
                        .orElse(words.get(0));
                String suffix =
                        taken.add(name) ? name : name + "-" + room.extras().indexOf(extra);
                writeDetail(key + "-" + suffix, "the " + name, key, words, "readable", prose.styled(extra.text()));
            }
        }
        for (Exit exit : room.exits()) {
            String view = prose.styled(exit.description());
            if (vnums.room(exit.target()) == null && !view.isEmpty()) {
                String way = EntityNames.of(exit.direction());
                List<String> words = EntityNames.keywords("view " + way + " " + prose.line(exit.keywords()));
                writeDetail(key + "-view-" + way, "the view " + way, key, words, "description", view);
            }
        }
    }

    private void writeDetail(String key, String name, String room, List<String> words, String component, String text) {
        script.call("thing", key, name, SqlScript.named("place", room), SqlScript.named("nouns", words));
        script.call("attach", key, "scenery");
        script.call("attach", key, component, Json.of("text", text));
    }
}

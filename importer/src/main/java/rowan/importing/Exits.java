package rowan.importing;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.areas.AreaWorld;
import rowan.areas.Exit;
import rowan.areas.ExitDirection;
import rowan.areas.Extra;
import rowan.areas.Room;
import rowan.areas.SourceLocation;
import rowan.areas.Zone;
import rowan.areas.ZoneReset;

/** Joins the two directions of a connection into one exit, with one door. An unmatched direction stays one-way. */
final class Exits {
    /** Keywords come in any order, so a door is named by one of these if it has one. */
    private static final List<String> DOOR_NOUNS = List.of(
            "gate",
            "gates",
            "trapdoor",
            "hatch",
            "grate",
            "grating",
            "portcullis",
            "curtain",
            "panel",
            "doors",
            "door");

    private final VnumIndex vnums;
    private final Findings findings;
    private final Reachability reachability;
    private final Map<Way, ZoneReset.DoorState> states = new HashMap<>();
    private final Set<Way> written = new HashSet<>();

    private record Way(int room, ExitDirection direction) {}

    private record Side(Room room, Exit exit) {
        Way way() {
            return new Way(room.vnum(), exit.direction());
        }

        String direction() {
            return EntityNames.of(exit.direction());
        }
    }

    Exits(AreaWorld world, VnumIndex vnums, Findings findings, Reachability reachability) {
        this.reachability = reachability;
        this.vnums = vnums;
        this.findings = findings;
        for (Zone zone : world.zones()) {
            for (ZoneReset reset : zone.resets()) {
                if (reset.action() instanceof ZoneReset.SetDoor door) {
                    noteState(reset.origin(), door);
                }
            }
        }
    }

    void write(Room room, SqlScript script) {
        for (Exit exit : room.exits()) {
            Side side = new Side(room, exit);
            Room target = vnums.room(exit.target());
            if (target != null && written.add(side.way())) {
                writeExit(sides(side), target, script);
            } else if (target == null && exit.target() != null) {
                String message = "the exit %s from room %d leads to room %d, which is outside the import"
                        .formatted(side.direction(), room.vnum(), exit.target());
                findings.warn(exit.origin(), message);
                script.comment("Left out: " + message + ".");
            } else if (target == null && exit.door()) {
                findings.unsupported(exit.origin(), "door that leads nowhere", "room " + room.vnum());
            }
        }
    }

    /** Whether a room's extra description has become that of a door, so that the two do not compete for one word. */
    boolean describesDoor(Room room, Extra extra) {
        return room.exits().stream()
                .filter(exit -> exit.door() && vnums.room(exit.target()) != null)
                .anyMatch(exit -> extrasAbout(new Side(room, exit)).contains(extra));
    }

    private void noteState(SourceLocation origin, ZoneReset.SetDoor door) {
        Room room = vnums.room(door.room());
        if (room == null) {
            findings.warn(origin, "the reset names room " + door.room() + ", which is outside the import");
        } else if (room.exits().stream().noneMatch(exit -> exit.direction() == door.direction() && exit.door())) {
            findings.warn(
                    origin, "room " + door.room() + " has no door " + EntityNames.of(door.direction()) + " to reset");
        } else {
            states.put(new Way(door.room(), door.direction()), door.state());
        }
    }

    /** This side, and then the one that leads straight back, if there is one. */
    private List<Side> sides(Side side) {
        Room target = vnums.room(side.exit().target());
        if (target == null || target.vnum() == side.room().vnum()) {
            return List.of(side);
        }
        Stream<Side> back = target.exits().stream()
                .filter(exit -> exit.direction() == opposite(side.exit().direction()))
                .filter(exit -> Objects.equals(exit.target(), side.room().vnum()))
                .map(exit -> new Side(target, exit));
        return Stream.concat(Stream.of(side), back).toList();
    }

    private void writeExit(List<Side> sides, Room target, SqlScript script) {
        Side first = sides.get(0);
        script.call(
                "exit",
                vnums.roomKey(first.room().vnum()),
                first.direction(),
                vnums.roomKey(target.vnum()),
                SqlScript.named("two_way", sides.size() == 1 ? false : null));
        for (Side side : sides) {
            written.add(side.way());
            String description = vnums.proseOf(side.room()).styled(side.exit().description());
            if (!description.isEmpty()) {
                script.call("attach", portal(side), "description", Json.of("text", description));
            }
        }
        List<Side> doors = sides.stream().filter(side -> side.exit().door()).toList();
        Lock lock = doors.isEmpty() ? null : writeDoor(doors, script);
        for (Side side : sides) {
            Exit exit = side.exit();
            int from = side.room().vnum();
            int to = Objects.requireNonNull(exit.target());
            reachability.addWay(from, to, exit.door() ? lock : null);
            if (vnums.entersClosedZone(from, to)) {
                script.comment("This way leads into a closed zone.");
                script.call("attach", portal(side), "portal", Json.of("is_enabled", false));
            }
            findings.unsupportedIf(
                    !exit.door() && (exit.key() != null || !exit.keywords().isBlank()),
                    exit.origin(),
                    "key or keywords of an exit with no door",
                    "room " + from);
        }
    }

    /** Returns its lock, if it starts locked. */
    private @Nullable Lock writeDoor(List<Side> sides, SqlScript script) {
        Side first = sides.get(0);
        String key = vnums.roomKey(first.room().vnum()) + "-door-" + first.direction();
        List<String> words = sides.stream()
                .flatMap(side -> keywords(side).stream())
                .distinct()
                .toList();
        String description = sides.stream()
                .flatMap(side -> extrasAbout(side).stream()
                        .map(extra -> vnums.proseOf(side.room()).styled(extra.text())))
                .distinct()
                .collect(Collectors.joining("\n"));
        script.call(
                "thing",
                key,
                "the " + noun(words),
                SqlScript.named(
                        "nouns",
                        Stream.concat(words.stream(), Stream.of("door"))
                                .distinct()
                                .toList()),
                SqlScript.named(
                        "adjectives", sides.stream().map(Side::direction).toList()),
                SqlScript.named("description", description.isEmpty() ? null : description));
        script.call("attach", key, "scenery");
        List<String> rooms =
                sides.stream().map(side -> vnums.roomKey(side.room().vnum())).toList();
        script.call("attach", key, "presence", Json.of("places", rooms));
        // Where the sides disagree, the more secure state wins: locked, then closed, then open.
        Set<ZoneReset.DoorState> resets = sides.stream()
                .map(side -> states.getOrDefault(side.way(), ZoneReset.DoorState.OPEN))
                .collect(Collectors.toSet());
        ZoneReset.DoorState state = Collections.max(resets);
        findings.unsupportedIf(resets.size() > 1, first.exit().origin(), "door whose sides reset differently", key);
        script.call("attach", key, "openable", Json.of("is_open", state == ZoneReset.DoorState.OPEN));
        List<Integer> keys = sides.stream()
                .map(side -> side.exit().key())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Integer fitting = keys.stream()
                .filter(vnum -> vnums.item(vnum) != null)
                .findFirst()
                .orElse(null);
        if (keys.size() > 1) {
            findings.unsupported(first.exit().origin(), "door with a different key on each side", key);
        }
        boolean isPickproof = sides.stream().anyMatch(side -> side.exit().pickproof());
        Lock lock = new Lock(
                fitting != null || keys.isEmpty() ? fitting : keys.get(0),
                state == ZoneReset.DoorState.LOCKED,
                isPickproof);
        Optional<Json> lockable = lock.component(first.exit().origin(), key, vnums, findings);
        lockable.ifPresent(fields -> script.call("attach", key, "lockable", fields));
        for (Side side : sides) {
            script.call("attach", portal(side), "portal", Json.of("door_id", key));
            if (side.exit().hidden()) {
                findings.unsupported(side.exit().origin(), "hiding of a door", key);
            }
        }
        return lockable.isPresent() && lock.isLocked() ? lock : null;
    }

    private List<Extra> extrasAbout(Side side) {
        String noun = noun(keywords(side));
        return side.room().extras().stream()
                .filter(extra -> {
                    List<String> words = EntityNames.keywords(extra.keywords());
                    return words.contains(noun)
                            && words.stream()
                                    .allMatch(word -> DOOR_NOUNS.contains(word)
                                            || keywords(side).contains(word));
                })
                .toList();
    }

    private List<String> keywords(Side side) {
        return EntityNames.keywords(vnums.proseOf(side.room()).line(side.exit().keywords()));
    }

    private static String noun(List<String> words) {
        return words.stream().filter(DOOR_NOUNS::contains).findFirst().orElse(words.isEmpty() ? "door" : words.get(0));
    }

    private String portal(Side side) {
        return vnums.roomKey(side.room().vnum()) + ":" + side.direction();
    }

    private static ExitDirection opposite(ExitDirection direction) {
        return switch (direction) {
            case NORTH -> ExitDirection.SOUTH;
            case SOUTH -> ExitDirection.NORTH;
            case EAST -> ExitDirection.WEST;
            case WEST -> ExitDirection.EAST;
            case UP -> ExitDirection.DOWN;
            case DOWN -> ExitDirection.UP;
            case NORTHWEST -> ExitDirection.SOUTHEAST;
            case SOUTHEAST -> ExitDirection.NORTHWEST;
            case NORTHEAST -> ExitDirection.SOUTHWEST;
            case SOUTHWEST -> ExitDirection.NORTHEAST;
        };
    }
}

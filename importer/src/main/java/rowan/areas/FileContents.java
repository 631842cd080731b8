package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The records of one file. They are added to the world only if the whole file could be read. */
final class FileContents {
    /** A comment that is set apart and starts with a number, such as "20 Coins". */
    private static final Pattern COMMENT = Pattern.compile("(?:\\t| {3})\\d[\\d,]*+ \\p{L}");

    final List<ZoneBuilder> zones = new ArrayList<>();

    /** Circle's rooms, mobiles, objects and shops, whose zones are in other files. */
    final ZoneBuilder loose;

    final List<Notice> warnings = new ArrayList<>();
    final List<Unsupported> unsupported = new ArrayList<>();

    /** Counted as they are read, since not every one makes a record. */
    int exits;

    int resets;

    FileContents(String file) {
        String name = file.substring(file.lastIndexOf('/') + 1);
        String stem = name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
        loose = new ZoneBuilder(new SourceLocation(file, 0), Dialect.CIRCLE, stem.toLowerCase(Locale.ROOT));
    }

    /** The file's name without its folder and extension, in lower case. */
    String stem() {
        return loose.id;
    }

    ZoneBuilder addZone(SourceLocation origin, Dialect dialect, String id) {
        ZoneBuilder zone = new ZoneBuilder(origin, dialect, id);
        zones.add(zone);
        return zone;
    }

    void warn(SourceLocation origin, String message) {
        warnings.add(new Notice(origin, message));
    }

    void unsupported(SourceLocation origin, String kind, String name) {
        unsupported.add(new Unsupported(origin, kind, name));
    }

    void unsupportedIf(boolean isPresent, SourceLocation origin, String kind, String name) {
        if (isPresent) {
            unsupported(origin, kind, name);
        }
    }

    /** Counts the numbers that a modified server has added to a line. Editors pad lines with 0 and -1. */
    void extraFields(LineCursor.Fields line, int known, String record) {
        int fields = COMMENT.matcher(line.line()).find() ? known : line.size();
        for (int index = known; index < fields && line.isNumber(index); index++) {
            unsupportedIf(line.number(index) != 0 && line.number(index) != -1, line.origin(), "extra field", record);
        }
    }

    Room.Sector sector(SourceLocation origin, int number, Dialect dialect) {
        unsupportedIf(number < 0 || number >= Room.Sector.values().length, origin, "unknown number", "sector");
        return Vocabulary.sector(number, dialect);
    }

    Mobile.Sex sex(SourceLocation origin, int number) {
        Mobile.Sex sex = Vocabulary.numbered(List.of(Mobile.Sex.values()), number);
        unsupportedIf(sex == null, origin, "unknown number", "sex");
        return sex == null ? Mobile.Sex.NEUTER : sex;
    }

    /** From its number or, in ROM, its word. */
    String attack(SourceLocation origin, String word, Dialect dialect) {
        Integer number = Numbers.integer(word);
        if (number == null) {
            return word.isEmpty() || word.equalsIgnoreCase("none") ? "hit" : word.toLowerCase(Locale.ROOT);
        }
        FlagNames attacks = Vocabulary.of(dialect).attacks();
        unsupportedIf(!attacks.has(number), origin, "unknown number", "attack");
        return attacks.of(number, "hit");
    }

    /** A later exit in the same direction replaces the earlier, as it does in the original servers. */
    void addExit(List<Exit> room, Exit exit) {
        exits++;
        if (room.removeIf(earlier -> earlier.direction() == exit.direction())) {
            warn(
                    exit.origin(),
                    "a second exit " + exit.direction().name().toLowerCase(Locale.ROOT) + " replaces the first");
        }
        room.add(exit);
    }

    boolean isDoor(SourceLocation origin, int kind, String keywords) {
        if (kind <= 4) {
            return kind > 0;
        }
        boolean named = !keywords.isBlank();
        warn(origin, "door kind " + kind + " is not known, so this is " + (named ? "a plain door" : "an open way"));
        return named;
    }

    ZoneReset.Action equip(SourceLocation origin, int item, int position, @Nullable Integer max) {
        WearSlot slot = Vocabulary.position(position);
        if (slot == null) {
            warn(origin, "wear position " + position + " is not known, so object " + item + " is carried");
            return new ZoneReset.Give(item, max);
        }
        return new ZoneReset.Equip(item, slot, max);
    }

    ZoneReset.@Nullable Action setDoor(SourceLocation origin, int room, int direction, int state, Dialect dialect) {
        ExitDirection way = Vocabulary.direction(direction, dialect);
        ZoneReset.DoorState known = Vocabulary.numbered(List.of(ZoneReset.DoorState.values()), state);
        if (way == null || known == null) {
            warn(
                    origin,
                    (way == null ? "direction " + direction : "door state " + state)
                            + " is not known, so this reset is skipped");
            return null;
        }
        return new ZoneReset.SetDoor(room, way, known);
    }
}

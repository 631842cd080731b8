package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import rowan.areas.LineCursor.Fields;

/** Circle's rooms, mobiles and objects. A record is tbaMUD's if it writes each set of flags as four words. */
final class CircleRecords {
    private static final Vocabulary NAMES = Vocabulary.CIRCLE;

    private final LineCursor lines;
    private final Cursor cursor;
    private final FileContents contents;

    CircleRecords(LineCursor lines, FileContents contents) {
        this.lines = lines;
        this.cursor = lines.cursor;
        this.contents = contents;
    }

    Room room(SourceLocation origin, int vnum) {
        cursor.within("room " + vnum);
        String name = lines.string();
        String description = lines.string();
        Fields head = lines.fields("the zone, flags and sector");
        head.number(0);
        boolean wide = wide(head.isNumber(5));
        Dialect dialect = wide ? Dialect.TBA : Dialect.CIRCLE;
        Room.Sector sector = contents.sector(head.origin(), head.number(wide ? 5 : 2), dialect);
        Set<String> flags = NAMES.roomFlags().ofBits(head.flags(1, wide));
        contents.extraFields(head, wide ? 6 : 3, "room");
        List<Exit> exits = new ArrayList<>();
        List<Extra> extras = new ArrayList<>();
        for (char next = lines.peek(); next != '#' && next != '$'; next = lines.peek()) {
            if (next == 'D') {
                contents.addExit(exits, exit(dialect));
            } else if (next == 'E') {
                extras.add(extra());
            } else if (next == 'T') {
                attachedScripts();
            } else if (next == 'S') {
                cursor.takeLine();
                break;
            } else {
                throw cursor.expected("an exit (D), an extra description (E) or the closing S");
            }
        }
        attachedScripts();
        return new Room(origin, vnum, name, description, flags, sector, exits, extras);
    }

    private Exit exit(Dialect dialect) {
        Fields head = lines.arguments("a direction from D0 to D9");
        ExitDirection direction = Vocabulary.direction(head.number(0), dialect);
        if (direction == null) {
            throw head.wrong();
        }
        String description = lines.string();
        String keywords = lines.string();
        Fields way = lines.fields("the exit's door kind, key and target");
        int kind = way.number(0);
        contents.extraFields(way, 3, "exit");
        Integer target =
                dialect == Dialect.CIRCLE && way.number(2) == 0 ? Integer.valueOf(0) : Numbers.cited(way.number(2));
        return new Exit(
                head.origin(),
                direction,
                description,
                keywords,
                contents.isDoor(way.origin(), kind, keywords),
                kind == 2 || kind == 4,
                kind == 3 || kind == 4,
                Numbers.cited(way.number(1)),
                target);
    }

    Mobile mobile(SourceLocation origin, int vnum) {
        cursor.within("mobile " + vnum);
        String keywords = lines.string();
        String name = lines.string();
        String roomLine = lines.string();
        String description = lines.string();
        Fields head = lines.fields("the flags, affects, alignment and S or E");
        boolean wide = wide(head.size() >= 10 && head.isNumber(8));
        String form = head.word(wide ? 9 : 3).toUpperCase(Locale.ROOT);
        if (!form.equals("S") && !form.equals("E")) {
            throw head.wrong();
        }
        Set<String> flags = NAMES.mobileFlags().ofBits(head.flags(0, wide));
        Set<String> affects = affects(head.flags(wide ? 4 : 1, wide));
        int alignment = head.number(wide ? 8 : 2);
        Fields fight = lines.fields("the level, thac0, armour class, hit dice and damage dice");
        Mobile.Stats stats =
                new Mobile.Stats(Numbers.clamp(20L - fight.number(1)), fight.number(2), fight.dice(3), fight.dice(4));
        int level = fight.number(0);
        Fields worth = lines.fields("the gold and experience");
        int gold = worth.number(0);
        int experience = worth.number(1);
        Fields pose = lines.fields("the position, default position and sex");
        Mobile.Position position = switch (pose.number(0)) {
            case 4 -> Mobile.Position.SLEEPING;
            case 5 -> Mobile.Position.RESTING;
            case 6 -> Mobile.Position.SITTING;
            default -> Mobile.Position.STANDING;
        };
        contents.unsupportedIf(pose.number(0) < 4 || pose.number(0) > 8, pose.origin(), "unknown number", "position");
        contents.unsupportedIf(
                pose.isNumber(1) && pose.number(1) != pose.number(0),
                pose.origin(),
                "mobile attribute",
                "default position");
        Mobile.Sex sex = contents.sex(pose.origin(), pose.number(2));
        contents.extraFields(fight, 5, "mobile");
        contents.extraFields(worth, 2, "mobile");
        contents.extraFields(pose, 3, "mobile");
        String attack = form.equals("E") ? attackAmongAttributes() : "hit";
        Tokens.inlinePrograms(cursor, contents);
        attachedScripts();
        return new Mobile(
                origin,
                vnum,
                keywords,
                name,
                roomLine,
                description,
                "",
                flags,
                affects,
                alignment,
                level,
                stats,
                attack,
                gold,
                experience,
                position,
                sex);
    }

    private String attackAmongAttributes() {
        String attack = "hit";
        while (lines.peek() != '#' && lines.peek() != '$') {
            Fields line = lines.fields("an attribute such as 'Str: 18', or the closing E");
            if (line.line().equals("E")) {
                break;
            }
            String[] parts = line.line().split(":", 2);
            if (parts[0].equalsIgnoreCase("BareHandAttack") && parts.length == 2) {
                attack = contents.attack(line.origin(), parts[1].strip(), Dialect.CIRCLE);
            } else {
                contents.unsupported(line.origin(), "mobile attribute", parts[0].strip());
            }
        }
        return attack;
    }

    Item item(SourceLocation origin, int vnum) {
        cursor.within("object " + vnum);
        String keywords = lines.string();
        String name = lines.string();
        String roomLine = lines.string();
        String text = lines.string();
        Fields head = lines.fields("the type, extra flags and wear flags");
        boolean wide = wide(head.size() >= 9);
        String type = NAMES.itemType(head.number(0));
        long[] wear = head.flags(wide ? 5 : 2, wide);
        Set<String> flags = Vocabulary.itemFlags(head.flags(1, wide), wear, Dialect.CIRCLE);
        if (head.size() == 4 || head.size() >= 13) {
            long[] granted = head.words().subList(wide ? 9 : 3, wide ? 13 : 4).stream()
                    .mapToLong(word -> Objects.requireNonNullElse(Numbers.flags(word, 'a'), 0L))
                    .toArray();
            affects(granted)
                    .forEach(affect -> contents.unsupported(head.origin(), "affect granted by an object", affect));
        }
        Fields values = lines.fields("the object's four values");
        List<String> numbers = IntStream.range(0, 4)
                .mapToObj(index -> Integer.toString(values.number(index)))
                .toList();
        Fields trade = lines.fields("the weight, cost and rent");
        int weight = trade.number(0);
        int cost = trade.number(1);
        contents.unsupportedIf(trade.isNumber(2) && trade.number(2) != 0, trade.origin(), "object setting", "rent");
        contents.unsupportedIf(trade.isNumber(4) && trade.number(4) > 0, trade.origin(), "object setting", "timer");
        contents.extraFields(values, 4, "object");
        contents.extraFields(trade, 5, "object");
        List<Item.Apply> applies = new ArrayList<>();
        List<Extra> extras = new ArrayList<>();
        while (!lines.atBoundary()) {
            switch (lines.peek()) {
                case 'E' -> extras.add(extra());
                case 'T' -> attachedScripts();
                case 'A' -> {
                    Fields same = lines.arguments("a stat and an amount");
                    Fields apply = same.isNumber(1) ? same : lines.fields(same.what());
                    NAMES.apply(apply.number(0), apply.number(1), applies);
                }
                default -> throw cursor.expected("an extra description (E), an apply (A) or the next record");
            }
        }
        return new Item(
                origin,
                vnum,
                keywords,
                name,
                roomLine,
                text,
                new ItemValues(contents, values.origin(), Dialect.CIRCLE, numbers).as(type),
                flags,
                Numbers.bit(wear[0], 0),
                Vocabulary.slots(wear[0], Dialect.CIRCLE),
                trade.isNumber(3) ? trade.number(3) : 0,
                weight,
                cost,
                applies,
                extras);
    }

    /** With four words, each affect is one bit higher. */
    private static Set<String> affects(long[] words) {
        long[] shifted = words.clone();
        shifted[0] >>= words.length > 1 ? 1 : 0;
        return NAMES.affects().ofBits(shifted);
    }

    private Extra extra() {
        cursor.takeLine();
        return new Extra(lines.string(), lines.string());
    }

    private void attachedScripts() {
        while (lines.peek() == 'T') {
            Fields script = lines.arguments("a trigger's vnum");
            contents.unsupported(script.origin(), "script attachment", Integer.toString(script.number(0)));
            contents.loose.dialect = Dialect.TBA;
        }
    }

    private boolean wide(boolean fourWordFlags) {
        if (fourWordFlags) {
            contents.loose.dialect = Dialect.TBA;
        }
        return fourWordFlags;
    }
}

package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rowan.areas.LineCursor.Fields;

/** A zone's header and resets, from a {@code .zon} file. */
final class CircleZones {
    /** Circle has no author field. Authors usually put their names in the comments before the resets. */
    private static final Pattern SIGNATURE = Pattern.compile("(?i)\\b(?:by|authors?|copyright)\\b");

    private static final FlagNames FLAGS =
            new FlagNames("closed, no-immortals, quest, grid, no-build, no-astral, world-map");

    private CircleZones() {}

    static void read(LineCursor lines, FileContents contents, SourceLocation origin, int number) {
        Cursor cursor = lines.cursor;
        cursor.within("zone " + number);
        ZoneBuilder zone = contents.addZone(origin, Dialect.CIRCLE, Integer.toString(number));
        zone.name = title(lines);
        lines.peek();
        if (cursor.restOfLine().stripTrailing().endsWith("~")) {
            zone.dialect = Dialect.TBA;
            zone.credits = zone.name.matches("(?i)<?none[.!>]*") ? "" : zone.name;
            zone.name = title(lines);
        }
        settings(lines.fields("the zone's vnums, minutes between resets and reset mode"), number, contents, zone);
        List<String> signatures = new ArrayList<>();
        while (cursor.peek() == '*') {
            String comment = cursor.takeLine().replace('*', ' ').strip();
            if (SIGNATURE.matcher(comment).find()) {
                signatures.add(comment);
            }
        }
        if (zone.credits.isEmpty()) {
            zone.credits = String.join("; ", signatures);
        }
        resets(lines, contents, zone);
    }

    private static void settings(Fields head, int number, FileContents contents, ZoneBuilder zone) {
        int top = startsWithTop(head, number) ? 0 : 1;
        zone.bottom = top == 1 ? head.number(0) : Numbers.clamp(number * 100L);
        zone.top = head.number(top);
        if (top == 1 && zone.bottom > zone.top) {
            throw new Malformed(
                    head.origin().line(),
                    "the zone's lowest vnum, " + zone.bottom + ", is above its highest, " + zone.top);
        }
        zone.resetMinutes = head.number(top + 1);
        int mode = head.number(top + 2);
        contents.unsupportedIf(!isMode(mode), head.origin(), "unknown number", "reset mode");
        zone.resetMode = switch (mode) {
            case 0 -> Zone.ResetMode.NEVER;
            case 1 -> Zone.ResetMode.WHEN_EMPTY;
            default -> Zone.ResetMode.ALWAYS;
        };
        boolean hasFlags = top == 1
                && head.isNumber(8)
                && head.isNumber(9)
                && head.words().subList(4, 8).stream().allMatch(word -> Numbers.flags(word, 'a') != null);
        if (!hasFlags) {
            contents.unsupportedIf(head.size() > top + 3, head.origin(), "extra field", "zone");
            return;
        }
        for (String flag : FLAGS.ofBits(head.flags(4, true))) {
            zone.closed |= flag.equals("closed");
            contents.unsupportedIf(!flag.equals("closed"), head.origin(), "zone flag", flag);
        }
        contents.unsupportedIf(
                head.number(8) > 0 || head.number(9) > 0, head.origin(), "zone setting", "recommended levels");
        contents.extraFields(head, 10, "zone");
    }

    /**
     * Older zones give no lowest vnum, and some servers add fields after the mode, so the count of fields cannot tell.
     * In {@code 50099 30 2 0} the second number is too low to be the highest vnum.
     */
    private static boolean startsWithTop(Fields head, int number) {
        if (!head.isNumber(3)) {
            return true;
        }
        boolean isUsualTop = head.number(0) == number * 100L + 99;
        return isMode(head.number(2)) && (head.number(0) > head.number(1) || isUsualTop);
    }

    private static boolean isMode(int number) {
        return number >= 0 && number <= 2;
    }

    private static String title(LineCursor lines) {
        return lines.fields("the zone's name").line().replace("~", "").strip();
    }

    private static void resets(LineCursor lines, FileContents contents, ZoneBuilder zone) {
        while (!lines.atBoundary()) {
            char command = lines.peek();
            Fields line = lines.arguments("a reset (M, O, G, E, P, D, R, T or V) with its numbers, or the closing S");
            if (command == 'S') {
                return;
            }
            ZoneReset.Action action = action(command, line, contents);
            contents.resets++;
            if (action != null) {
                contents.extraFields(line, command == 'G' || command == 'R' ? 3 : 4, "reset");
                zone.resets.add(new ZoneReset(line.origin(), line.number(0) != 0, action));
            }
        }
        if (lines.cursor.atEnd() && !lines.cursor.endsInNewline()) {
            throw lines.cursor.expected("the closing S");
        }
    }

    private static ZoneReset.@Nullable Action action(char command, Fields line, FileContents contents) {
        int first = line.number(1);
        int second = line.number(2);
        return switch (command) {
            case 'M' -> new ZoneReset.LoadMobile(first, line.number(3), second, null);
            case 'O' ->
                new ZoneReset.LoadItem(
                        first, line.number(3) < 0 || line.number(3) == 65535 ? null : line.number(3), second);
            case 'G' -> new ZoneReset.Give(first, second);
            case 'E' -> contents.equip(line.origin(), first, line.number(3), second);
            case 'P' -> new ZoneReset.Put(first, line.number(3), 1, second);
            case 'D' -> contents.setDoor(line.origin(), first, second, line.number(3), Dialect.CIRCLE);
            case 'R' -> new ZoneReset.RemoveItem(first, second);
            case 'T' -> {
                contents.unsupported(line.origin(), "script attachment", Integer.toString(second));
                yield null;
            }
            case 'V' -> {
                contents.unsupported(line.origin(), "script variable", line.word(4));
                yield null;
            }
            default -> throw line.wrong();
        };
    }
}

package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rowan.areas.Lines.Fields;

/** A zone's header and resets, from a {@code .zon} file. */
final class CircleZones {
    /** Circle has no field for authors, who sign in the comments that open the resets. */
    private static final Pattern SIGNATURE = Pattern.compile("(?i)\\b(?:by|authors?|copyright)\\b");

    private CircleZones() {}

    static void read(Lines lines, FileContents contents, Origin origin, int number) {
        Cursor cursor = lines.cursor;
        cursor.within("zone " + number);
        Draft zone = contents.addZone(origin, Dialect.CIRCLE, Integer.toString(number));
        zone.name = title(lines);
        lines.peek();
        if (cursor.restOfLine().stripTrailing().endsWith("~")) {
            zone.dialect = Dialect.TBA;
            zone.credits = zone.name.matches("(?i)<?none[.!>]*") ? "" : zone.name;
            zone.name = title(lines);
        }
        Fields head = lines.fields("the zone's vnums, minutes between resets and reset mode");
        int top = head.isNumber(3) ? 1 : 0;
        zone.bottom = top == 1 ? head.number(0) : Numbers.clamp(number * 100L);
        zone.top = head.number(top);
        zone.resetMinutes = head.number(top + 1);
        zone.resetMode = switch (head.number(top + 2)) {
            case 0 -> Zone.ResetMode.NEVER;
            case 1 -> Zone.ResetMode.WHEN_EMPTY;
            default -> Zone.ResetMode.ALWAYS;
        };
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

    private static String title(Lines lines) {
        return lines.fields("the zone's name").line().replace("~", "").strip();
    }

    private static void resets(Lines lines, FileContents contents, Draft zone) {
        while (!lines.atBoundary()) {
            char command = lines.peek();
            Fields line = lines.arguments("a reset (M, O, G, E, P, D, R, T or V) with its numbers, or the closing S");
            if (command == 'S') {
                return;
            }
            Reset.Action action = action(command, line, contents);
            contents.resets++;
            if (action != null) {
                zone.resets.add(new Reset(line.origin(), line.number(0) != 0, action));
            }
        }
        if (lines.cursor.atEnd() && !lines.cursor.endsInNewline()) {
            throw lines.cursor.expected("the closing S");
        }
    }

    private static Reset.@Nullable Action action(char command, Fields line, FileContents contents) {
        int first = line.number(1);
        int second = line.number(2);
        return switch (command) {
            case 'M' -> new Reset.LoadMobile(first, line.number(3), second, null);
            case 'O' ->
                new Reset.LoadItem(
                        first, line.number(3) < 0 || line.number(3) == 65535 ? null : line.number(3), second);
            case 'G' -> new Reset.Give(first, second);
            case 'E' -> contents.equip(line.origin(), first, line.number(3), second);
            case 'P' -> new Reset.Put(first, line.number(3), 1, second);
            case 'D' -> contents.setDoor(line.origin(), first, second, line.number(3), Dialect.CIRCLE);
            case 'R' -> new Reset.RemoveItem(first, second);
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

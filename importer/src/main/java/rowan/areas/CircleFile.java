package rowan.areas;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one file of a CircleMUD or tbaMUD world. */
final class CircleFile {
    /** The extensions of the files that hold numbered records. */
    static final List<String> KINDS = List.of("wld", "mob", "obj", "zon", "shp", "trg", "qst");

    private static final Pattern HEADER = Pattern.compile("#[ \\t]*+(\\d{1,9})(?![\\p{Alnum}])");
    private static final Pattern FIRST = Pattern.compile("(?m)^[ \\t]*+(?:#(?:[A-Za-z]{2})?\\d++|\\$)~?[ \\t]*+$");
    private static final Pattern INNER_TILDE = Pattern.compile("~[ \\t]*+[^\\n]");
    private static final int LAST_VNUM = 99_999;

    private final LineCursor lines;
    private final Cursor cursor;
    private final FileContents contents;

    private CircleFile(String file, String text, Pattern closing) {
        cursor = new Cursor(file, text);
        lines = new LineCursor(cursor, closing);
        contents = new FileContents(file);
    }

    /** Circle ends a string at any tilde, tbaMUD only at a line's end. The dialect is known only after parsing. */
    static FileContents read(String file, String text, String kind) {
        if (!INNER_TILDE.matcher(text).find()) {
            return new CircleFile(file, text, LineCursor.ANY_TILDE).read(kind);
        }
        FileContents asCircle = null;
        try {
            asCircle = new CircleFile(file, text, LineCursor.ANY_TILDE).read(kind);
            return asCircle.loose.dialect == Dialect.TBA
                    ? new CircleFile(file, text, LineCursor.LAST_TILDE).read(kind)
                    : asCircle;
        } catch (Malformed first) {
            if (asCircle != null) {
                return asCircle;
            }
            try {
                return new CircleFile(file, text, LineCursor.LAST_TILDE).read(kind);
            } catch (Malformed second) {
                throw second.line() > first.line() ? second : first;
            }
        }
    }

    private FileContents read(String kind) {
        boolean modernShops = skipPreface(kind).contains("v3.0");
        CircleRecords records = new CircleRecords(lines, contents);
        while (lines.peek() != '$') {
            SourceLocation origin = cursor.origin();
            if (cursor.atEnd()) {
                contents.warn(origin, "the file has no closing $; check that it is whole");
                return contents;
            }
            int vnum = header();
            if (vnum == LAST_VNUM || (vnum > LAST_VNUM && (cursor.here() == '$' || cursor.atEnd()))) {
                break;
            }
            switch (kind) {
                case "wld" -> contents.loose.rooms.add(records.room(origin, vnum));
                case "mob" -> contents.loose.mobiles.add(records.mobile(origin, vnum));
                case "obj" -> contents.loose.items.add(records.item(origin, vnum));
                case "zon" -> CircleZones.read(lines, contents, origin, vnum);
                case "shp" ->
                    contents.loose.shops.add(new CircleShops(lines, contents, modernShops).read(origin, vnum));
                case "trg" -> script(origin, vnum);
                default -> quest(origin, vnum);
            }
        }
        SourceLocation end = cursor.origin();
        if (cursor.distanceTo(HEADER) >= 0) {
            contents.warn(end, "the file ends here, and the records after this line are not read");
        }
        return contents;
    }

    private String skipPreface(String kind) {
        if (lines.peek() == '#' && cursor.sees(HEADER)) {
            return "";
        }
        SourceLocation start = cursor.origin();
        int length = cursor.distanceTo(FIRST);
        if (length < 0 && !cursor.atEnd() && !cursor.restOfLine().contains("v3.0")) {
            throw cursor.error("this is not a CircleMUD ." + kind + " file: no line starts a record, as #3001 does");
        }
        String preface = length < 0 ? cursor.takeLine() : cursor.take(length);
        if (!preface.isBlank() && !kind.equals("shp")) {
            contents.warn(start, "the text before the first record is skipped");
        }
        return preface;
    }

    private int header() {
        cursor.within("");
        Matcher header = cursor.take(HEADER);
        if (header == null) {
            throw Tokens.notARecord(cursor, "a record such as #3001, or the closing $");
        }
        cursor.takeLine();
        return Integer.parseInt(header.group(1));
    }

    private void script(SourceLocation origin, int vnum) {
        cursor.within("trigger " + vnum);
        LineCursor script = new LineCursor(cursor, LineCursor.LAST_TILDE);
        String name = script.string();
        script.fields("the trigger's kind and flags").number(0);
        script.string();
        script.string();
        contents.unsupported(origin, "script", vnum + " " + name.strip());
    }

    private void quest(SourceLocation origin, int vnum) {
        cursor.within("quest " + vnum);
        String name = lines.string();
        for (int string = 0; string < 4; string++) {
            lines.string();
        }
        for (int line = 0; line < 3; line++) {
            lines.fields("a line of the quest's numbers").number(0);
        }
        if (lines.peek() == 'S') {
            cursor.takeLine();
        }
        contents.unsupported(origin, "quest", vnum + " " + name.strip());
    }
}

package rowan.areas;

import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Merc or ROM area file, section by section. */
final class MercFile {
    private static final Pattern FIRST_SECTION = Pattern.compile("""
            (?imx) ^[\\ \\t]*+ [a-z]? \\#(?: AREA (?:[\\ \\t]*+$ | [\\ \\t]*+[{\\[(] | [\\ \\t][^\\n~]*+~)
              | (?:AREADATA|HELPS|MOBILES|MOBOLD|OBJECTS|OBJOLD|ROOMS|RESETS|SHOPS|SPECIALS|SOCIALS|MOBPROGS|FUSSAREA)
                [\\ \\t]*+$)""");
    private static final Pattern SECTION = Pattern.compile("#([A-Za-z_]++(?!\\d)|\\$)");
    private static final Pattern RECORD = Pattern.compile("#(\\d{1,9})(?!\\d)");
    private static final Pattern ACK_HEADER = Pattern.compile("(?:K [^~\\n]*+~|Q \\d++)\\s++[A-Z] ");
    private static final Pattern TITLE = Pattern.compile("[{\\[(][^}\\])]*+[}\\])]\\s*+(?:\\S++\\s++)?(\\S.*+)");
    private static final Pattern UNCLOSED_TITLE = Pattern.compile("[{\\[(][^~\\n]*+\\n(?=\\s*+#)");
    private static final Set<String> SMAUG_SECTIONS =
            Set.of("AUTHOR", "FUSSAREA", "VERSION", "RANGES", "RESETMSG", "FLAGS", "ECONOMY", "CLIMATE", "REPAIRS");

    private final Cursor cursor;
    private final Tokens tokens;
    private final FileContents contents;
    private ZoneBuilder zone;
    private boolean hasHeader;

    private MercFile(String file, String text) {
        cursor = new Cursor(file, text);
        contents = new FileContents(file);
        tokens = new Tokens(cursor);
        zone = contents.addZone(cursor.origin(), Dialect.ROM, contents.stem());
    }

    /** Where the first section starts, or -1. */
    static int start(String text) {
        Matcher section = FIRST_SECTION.matcher(text);
        return section.find() ? text.indexOf('#', section.start()) : -1;
    }

    static FileContents read(String file, String text) {
        int start = start(text);
        if (start < 0 && !text.strip().startsWith("#$")) {
            throw new Malformed(
                    1,
                    text.isBlank()
                            ? "the file is empty"
                            : "this is not an area file of CircleMUD, tbaMUD, ROM or Merc: it has no section such as #AREA");
        }
        MercFile reader = new MercFile(file, text);
        if (!reader.cursor.take(Math.max(0, start)).isBlank()) {
            reader.contents.warn(new SourceLocation(file, 1), "the text before the first section is skipped");
        }
        reader.sections();
        return reader.contents;
    }

    private void sections() {
        while (tokens.peek() != Cursor.END) {
            cursor.within("");
            SourceLocation origin = cursor.origin();
            if (cursor.take(Tokens.END_OF_RECORDS) != null) {
                continue;
            }
            Matcher section = cursor.take(SECTION);
            if (section == null ? cursor.here() == '$' : section.group(1).equals("$")) {
                if (cursor.distanceTo(FIRST_SECTION) >= 0) {
                    contents.warn(origin, "the file ends here, and the sections after this line are not read");
                }
                return;
            }
            if (section == null) {
                throw cursor.expected("a section such as #ROOMS, or the closing #$");
            }
            section(section.group(1).toUpperCase(Locale.ROOT));
        }
        contents.warn(cursor.origin(), "the file has no closing #$; check that it is whole");
    }

    private void section(String name) {
        cursor.within("#" + name);
        MercLists lists = new MercLists(tokens, contents, zone);
        switch (name) {
            case "AREA" -> header();
            case "AREADATA" -> keyedHeader();
            case "HELPS" -> HelpsAndSocials.mercHelps(tokens, contents, zone);
            case "SOCIALS" -> HelpsAndSocials.romSocials(tokens, contents, zone);
            case "ROOMS" -> records("room", new MercRooms(tokens, contents, zone)::read);
            case "MOBILES", "MOBOLD" ->
                records("mobile", new MercMobiles(tokens, contents, zone, name.equals("MOBOLD"))::read);
            case "OBJECTS", "OBJOLD" ->
                records("object", new MercItems(tokens, contents, zone, name.equals("OBJOLD"))::read);
            case "RESETS" -> lists.resets();
            case "SHOPS" -> lists.shops();
            case "SPECIALS" -> lists.assignments("special procedure");
            case "MOBPROGS" -> {
                if (tokens.peek() == '#') {
                    records("program", (origin, vnum) -> {
                        tokens.string();
                        contents.unsupported(origin, "script", "program " + vnum);
                    });
                } else {
                    lists.assignments("script");
                }
            }
            default -> {
                cursor.within("");
                if (cursor.atEnd()) {
                    throw cursor.expected("a section such as #ROOMS");
                }
                throw cursor.foreign(
                        SMAUG_SECTIONS.contains(name) ? "SMAUG" : "a dialect other than ROM 2.4 or Merc",
                        "it has the section " + Cursor.quote("#" + name));
            }
        }
    }

    private void records(String kind, BiConsumer<SourceLocation, Integer> reader) {
        while (true) {
            // A room's closing S shows that its line was not truncated.
            if (tokens.peek() == Cursor.END && (kind.equals("room") || tokens.stopsWithout("#0"))) {
                return;
            }
            if (cursor.take(Tokens.END_OF_RECORDS) != null || cursor.sees(SECTION)) {
                return;
            }
            SourceLocation origin = cursor.origin();
            Matcher header = cursor.take(RECORD);
            if (header == null) {
                throw Tokens.notARecord(cursor, "the next " + kind + " or the closing #0");
            }
            cursor.within(kind + " " + header.group(1));
            reader.accept(origin, Integer.parseInt(header.group(1)));
        }
    }

    private void startZone() {
        if (hasHeader) {
            zone = contents.addZone(cursor.origin(), Dialect.ROM, contents.stem());
        }
        hasHeader = true;
    }

    private void header() {
        startZone();
        cursor.peek();
        boolean unclosed = cursor.sees(UNCLOSED_TITLE);
        String first = unclosed ? cursor.takeLine().strip() : tokens.string().strip();
        cursor.take(LineCursor.ANY_TILDE);
        if (tokens.peek() == '#' || cursor.atEnd()) {
            zone.dialect = Dialect.MERC;
            zone.credits = first;
            name(first, first);
            return;
        }
        if (cursor.sees(ACK_HEADER)) {
            throw cursor.foreign("ACK", "lettered settings follow the name");
        }
        String name = tokens.string().strip();
        zone.credits = tokens.string().strip();
        name(name, zone.credits);
        tokens.number("the area's lowest vnum");
        tokens.number("the area's highest vnum");
    }

    private void keyedHeader() {
        startZone();
        String name = "";
        while (!tokens.stopsWithout("End")) {
            SourceLocation origin = cursor.origin();
            String key = tokens.word("a setting");
            if (key.equalsIgnoreCase("End")) {
                break;
            }
            switch (key.toLowerCase(Locale.ROOT)) {
                case "name" -> name = tokens.string().strip();
                case "credits" -> {
                    String credits = tokens.string().strip();
                    zone.credits = isNobody(credits) ? zone.credits : credits;
                }
                case "builders" -> {
                    String builders = tokens.string().strip();
                    zone.credits = zone.credits.isEmpty() && !isNobody(builders) ? builders : zone.credits;
                }
                case "vnums", "security" -> cursor.takeLine();
                default -> {
                    cursor.takeLine();
                    contents.unsupported(origin, "area setting", key);
                }
            }
        }
        name(name, zone.credits);
    }

    private static boolean isNobody(String credits) {
        return credits.isEmpty() || credits.equalsIgnoreCase("none") || credits.equals("(null)");
    }

    /** A title such as "{ 5 20} Author Name" gives the name, if nothing else does. */
    private void name(String name, String credits) {
        String written = name.isEmpty() ? credits : name;
        Matcher title = TITLE.matcher(written);
        if (!written.isEmpty()) {
            zone.name = title.matches() ? title.group(1) : written;
        }
    }
}

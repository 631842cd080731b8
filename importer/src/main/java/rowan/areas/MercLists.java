package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The sections of Merc and ROM that have an entry on each line, and may have a comment after it. */
record MercLists(Tokens tokens, FileContents contents, ZoneBuilder zone) {
    private static final Pattern COMMENT = Pattern.compile("[^\\n#]*+");

    void resets() {
        while (hasEntry()) {
            char command = tokens.peek();
            if ("MOPGEDR".indexOf(command) < 0) {
                throw tokens.cursor.expected("a reset (M, O, P, G, E, D or R) or the closing S");
            }
            SourceLocation origin = tokens.letter();
            tokens.number("the reset's first number");
            ZoneReset.Action action =
                    action(command, origin, tokens.number("a vnum"), tokens.number("the reset's third number"));
            tokens.cursor.takeLine();
            contents.resets++;
            if (action != null) {
                zone.resets.add(new ZoneReset(origin, command == 'G' || command == 'E', action));
            }
        }
    }

    private ZoneReset.@Nullable Action action(char command, SourceLocation origin, int vnum, int limit) {
        if (command == 'G') {
            return new ZoneReset.Give(vnum, itemCap(limit));
        }
        if (command == 'R') {
            return new ZoneReset.ShuffleExits(vnum, limit);
        }
        int last = tokens.number("the reset's fourth number");
        Integer local = zone.dialect == Dialect.ROM ? tokens.numberOnThisLine() : null;
        return switch (command) {
            case 'M' ->
                new ZoneReset.LoadMobile(
                        vnum, last, limit < 0 ? null : limit, local == null || local <= 0 ? null : local);
            case 'O' -> new ZoneReset.LoadItem(vnum, last, null);
            case 'P' -> new ZoneReset.Put(vnum, last, local == null ? 1 : Math.max(1, local), itemCap(limit));
            case 'E' -> contents.equip(origin, vnum, last, itemCap(limit));
            default -> contents.setDoor(origin, vnum, limit, last, zone.dialect);
        };
    }

    /** Merc ignores the limit. ROM still loads an item with a limit of 0 now and then, so that is no cap either. */
    private @Nullable Integer itemCap(int limit) {
        if (zone.dialect == Dialect.MERC || limit <= 0) {
            return null;
        }
        return limit > 50 ? 6 : limit;
    }

    void shops() {
        while (!tokens.stopsWithout("0")) {
            SourceLocation origin = tokens.cursor.origin();
            int keeper = tokens.number("a shopkeeper's vnum or the closing 0");
            if (keeper == 0) {
                tokens.cursor.takeLine();
                return;
            }
            List<String> buys = new ArrayList<>();
            for (int slot = 0; slot < 5; slot++) {
                int type = tokens.number("a type that is bought");
                if (type > 0) {
                    buys.add(Vocabulary.MERC.itemType(type));
                }
            }
            double buyFactor = tokens.number("the percentage that players pay") / 100.0;
            double sellFactor = tokens.number("the percentage that players get") / 100.0;
            Shop.Hours hours = new Shop.Hours(tokens.number("the opening hour"), tokens.number("the closing hour"));
            tokens.cursor.takeLine();
            boolean always = hours.open() <= 0 && hours.close() >= 23;
            zone.shops.add(new Shop(
                    origin,
                    keeper,
                    List.of(),
                    buyFactor,
                    sellFactor,
                    buys,
                    List.of(),
                    always ? List.of() : List.of(hours)));
        }
    }

    /** Lines that give a mobile a special procedure, or a file of programs. */
    void assignments(String kind) {
        while (hasEntry()) {
            if ("MOR".indexOf(Character.toUpperCase(tokens.peek())) < 0) {
                throw tokens.cursor.expected("a line that starts with M, or the closing S");
            }
            SourceLocation origin = tokens.letter();
            tokens.number("a mobile's vnum");
            contents.unsupported(origin, kind, tokens.word("the name of a " + kind));
            tokens.cursor.takeLine();
        }
    }

    private boolean hasEntry() {
        if (Character.toUpperCase(tokens.peek()) == 'S') {
            tokens.letter();
            tokens.cursor.take(COMMENT);
            return false;
        }
        return !tokens.stopsWithout("S");
    }
}

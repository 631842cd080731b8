package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * An object, which is ROM's if its type is a word.
 *
 * @param old whether this is a section in which ROM keeps Merc's records
 */
record MercItems(Tokens tokens, FileContents contents, ZoneBuilder zone, boolean old) {
    private static final Vocabulary NAMES = Vocabulary.MERC;
    private static final Pattern STRING_VALUE = Pattern.compile("[^~\\s]{0,40}+~");

    void read(SourceLocation origin, int vnum) {
        String keywords = tokens.string();
        String name = tokens.string();
        String roomLine = tokens.string();
        String material = tokens.string();
        boolean rom = !tokens.seesNumber();
        Dialect dialect = rom ? Dialect.ROM : Dialect.MERC;
        if (!old) {
            zone.dialect = dialect;
        }
        String type = rom ? type(tokens.word("the type")) : NAMES.itemType(tokens.number("the type"));
        long extra = tokens.flags("the extra flags");
        long wear = tokens.flags("the wear flags");
        Set<String> flags = Vocabulary.itemFlags(new long[] {extra}, new long[] {wear}, dialect);
        ItemValues values = values(origin, dialect);
        Integer level = rom ? tokens.number("the level") : null;
        double pounds = tokens.number("the weight") / (rom ? 10.0 : 1.0);
        int cost = tokens.number("the cost");
        String condition = tokens.word(rom ? "the condition" : "the rent");
        contents.unsupportedIf(rom && isMaterial(material), origin, "object setting", "material");
        contents.unsupportedIf(rom && condition.matches("[GAWDBR]"), origin, "object setting", "condition");
        if (tokens.seesNumber()) {
            throw tokens.cursor.foreign(
                    "ROM 2.3 or another dialect", "there are more numbers than " + dialect.title() + " has");
        }
        List<Item.Apply> applies = new ArrayList<>();
        List<Extra> extras = new ArrayList<>();
        for (char next = tokens.peek(); next == 'A' || next == 'E' || next == 'F'; next = tokens.peek()) {
            if (next == 'E') {
                extras.add(tokens.extra());
            } else {
                apply(next == 'F', applies);
            }
        }
        zone.items.add(new Item(
                origin,
                vnum,
                keywords,
                name,
                roomLine,
                "",
                values.as(type),
                flags,
                Numbers.bit(wear, 0),
                Vocabulary.slots(wear, dialect),
                level,
                pounds,
                cost,
                applies,
                extras));
    }

    static boolean isMaterial(String word) {
        return !word.strip().matches("(?i)|0|none|unknown|oldstyle");
    }

    private ItemValues values(SourceLocation origin, Dialect dialect) {
        tokens.cursor.peek();
        if (dialect == Dialect.MERC && tokens.cursor.sees(STRING_VALUE)) {
            throw tokens.cursor.foreign("Envy", "the values are strings");
        }
        List<String> values = new ArrayList<>();
        while (values.size() < (dialect == Dialect.ROM ? 5 : 4)) {
            String what = "value " + values.size();
            values.add(dialect == Dialect.ROM ? tokens.word(what) : Long.toString(tokens.flags(what)));
        }
        return new ItemValues(contents, origin, dialect, values);
    }

    private void apply(boolean grantsFlags, List<Item.Apply> applies) {
        SourceLocation origin = tokens.letter();
        String where = grantsFlags ? tokens.word("A, I, R or V") : "";
        NAMES.apply(tokens.number("the stat to change"), tokens.number("the amount"), applies);
        if (grantsFlags) {
            long granted = tokens.flags("the flags that are granted");
            Set<String> names = where.equals("A") ? NAMES.affects().ofBits(granted) : Set.of("resistance");
            names.forEach(name -> contents.unsupported(origin, "affect granted by an object", name));
        }
    }

    private static String type(String word) {
        String type = word.toLowerCase(Locale.ROOT).replace('_', '-');
        return switch (type) {
            case "armor" -> "armour";
            case "drink-con", "drinkcontainer" -> "drink";
            case "npc-corpse", "pc-corpse" -> "corpse";
            default -> type;
        };
    }
}

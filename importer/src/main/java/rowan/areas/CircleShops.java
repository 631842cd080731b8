package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.areas.LineCursor.Fields;

/**
 * A shop from a {@code .shp} file.
 *
 * @param modern whether lists end in -1, as they do since version 3.0, or have a fixed length
 */
record CircleShops(LineCursor lines, FileContents contents, boolean modern) {
    private static final int MESSAGES = 7;
    private static final Pattern FACTOR = Pattern.compile("-?(?:\\d{1,9}(?:\\.\\d*)?|\\.\\d+)");
    private static final FlagNames TYPE_WORDS = new FlagNames("""
            undefined, light, scroll, wand, staff, weapon, fire weapon, missile, treasure, armor, potion, worn, other,
            trash, trap, container, note, liq container, key, food, money, pen, boat, fountain""");

    Shop read(SourceLocation origin, int number) {
        lines.cursor.within("shop " + number);
        List<Integer> stock = list("an object that is sold", 5, line -> line.number(0));
        double buyFactor = factor();
        double sellFactor = factor();
        List<String> buys = list("a type that is bought", 5, this::type);
        for (int message = 0; message < MESSAGES; message++) {
            lines.string();
        }
        contents.unsupported(origin, "shop setting", "the keeper's own messages");
        contents.unsupportedIf(number("the keeper's temper") != 0, origin, "shop setting", "temper");
        contents.unsupportedIf(lines.fields("the shop's flags").flags(0) != 0, origin, "shop setting", "flags");
        int keeper = number("the keeper's vnum");
        if (lines.fields("the customers that are refused").flags(0) != 0) {
            contents.unsupported(origin, "shop setting", "refused customers");
        }
        List<Integer> rooms = list("a room of the shop", 1, line -> line.number(0));
        List<Shop.Hours> hours = new ArrayList<>();
        for (int shift = 0; shift < 2; shift++) {
            Shop.Hours open = new Shop.Hours(number("an opening hour"), number("a closing hour"));
            if (open.close() > open.open()) {
                hours.add(open);
            }
            contents.unsupportedIf(
                    open.close() < open.open(), origin, "shop setting", "hours that end before they begin");
        }
        contents.unsupportedIf(hours.isEmpty(), origin, "shop setting", "never open");
        boolean always = hours.stream().anyMatch(open -> open.open() <= 0 && open.close() >= 23);
        return new Shop(origin, keeper, stock, buyFactor, sellFactor, buys, rooms, always ? List.of() : hours);
    }

    private <T> List<T> list(String what, int fixedLength, Function<Fields, T> entry) {
        List<T> list = new ArrayList<>();
        for (int read = 0; modern || read < fixedLength; read++) {
            Fields line = lines.fields(what + ", or -1");
            if (!line.isNumber(0) || line.number(0) >= 0) {
                list.add(entry.apply(line));
            } else if (modern) {
                break;
            }
        }
        return list;
    }

    private String type(Fields line) {
        String written = line.line().split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
        // tbaMUD writes a type's keywords straight after its number.
        String keywords = written.replaceFirst("^\\d{1,4}", "");
        int type = keywords.equals(written)
                ? -1
                : Integer.parseInt(written.substring(0, written.length() - keywords.length()));
        for (int named = 0; type < 0 && named <= 23; named++) {
            String word = TYPE_WORDS.of(named, "");
            if (written.startsWith(word)) {
                type = named;
                keywords = written.substring(word.length());
            }
        }
        if (type < 0 && written.startsWith("furniture")) {
            return "furniture";
        }
        if (type < 0) {
            throw line.wrong();
        }
        if (!keywords.isBlank()) {
            contents.unsupported(line.origin(), "shop setting", "buying by keyword");
        }
        return Vocabulary.CIRCLE.itemType(type);
    }

    private double factor() {
        Fields line = lines.fields("a price factor such as 1.15");
        Matcher factor = FACTOR.matcher(line.word(0));
        if (!factor.lookingAt()) {
            throw line.wrong();
        }
        return Double.parseDouble(factor.group());
    }

    private int number(String what) {
        return lines.fields(what).number(0);
    }
}

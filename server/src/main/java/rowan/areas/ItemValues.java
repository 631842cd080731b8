package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Decodes an item's values, which are numbers, or in ROM also words and flag letters. */
record ItemValues(Dialect dialect, List<String> values) {
    ItemKind as(String type) {
        boolean rom = dialect == Dialect.ROM;
        boolean merc = dialect == Dialect.MERC;
        return switch (type) {
            case "light" -> new ItemKind.Light(number(2) < 0 || (rom && number(2) == 999) ? -1 : number(2));
            case "scroll", "potion", "pill" -> new ItemKind.Dose(type, number(0), spells(1, values.size()));
            case "wand", "staff" -> new ItemKind.Charged(type, number(0), number(2), spells(3, 4));
            case "weapon" ->
                new ItemKind.Weapon(merc ? null : new Dice(number(1), number(2), 0), attack(values.get(3), dialect));
            case "armour" -> new ItemKind.Armour(merc ? null : Integer.valueOf(protection()));
            case "container" ->
                new ItemKind.Container(number(0), bit(0), bit(1), bit(2), bit(3), Numbers.cited(number(2)));
            case "drink", "fountain" ->
                new ItemKind.Drink(type.equals("fountain"), number(0), number(1), liquid(), number(3) != 0);
            case "food" -> new ItemKind.Food(rom && number(1) > 0 ? number(1) : number(0), number(3) != 0);
            case "money" -> new ItemKind.Money(Numbers.clamp(number(0) + (rom ? 100L * number(1) : 0)));
            case "portal" -> new ItemKind.Portal(number(3));
            default -> new ItemKind.Plain(type);
        };
    }

    static String attack(String word, Dialect dialect) {
        Integer number = Numbers.integer(word);
        if (number != null) {
            return vocabulary(dialect).attacks().of(number, "hit");
        }
        return word.isEmpty() || word.equalsIgnoreCase("none") ? "hit" : word.toLowerCase(Locale.ROOT);
    }

    private static Vocabulary vocabulary(Dialect dialect) {
        return dialect.isMercFamily() ? Vocabulary.MERC : Vocabulary.CIRCLE;
    }

    int number(int index) {
        Long number = Numbers.flags(values.get(index), 'A');
        return number == null ? 0 : Numbers.clamp(number);
    }

    private boolean bit(int index) {
        return Numbers.bit(number(1), index);
    }

    private int protection() {
        return dialect == Dialect.ROM ? (int) Math.round(((long) number(0) + number(1) + number(2)) / 3.0) : number(0);
    }

    private String liquid() {
        Integer number = Numbers.integer(values.get(2));
        if (number != null) {
            return vocabulary(dialect).liquids().of(number, "water");
        }
        return values.get(2).isBlank() ? "water" : values.get(2).toLowerCase(Locale.ROOT);
    }

    private List<String> spells(int from, int to) {
        List<String> spells = new ArrayList<>();
        for (String word : values.subList(from, to)) {
            Integer number = Numbers.integer(word);
            if (number == null && !word.isBlank() && !word.equals("reserved")) {
                spells.add(word.strip().toLowerCase(Locale.ROOT));
            } else if (number != null && number > 0) {
                spells.add(vocabulary(dialect).spells().of(number, "spell " + number));
            }
        }
        return spells;
    }
}

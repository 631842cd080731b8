package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Decodes an item's values, which are numbers, or in ROM also words and flag letters. */
record ItemValues(FileContents contents, SourceLocation origin, Dialect dialect, List<String> values) {
    ItemKind as(String type) {
        boolean rom = dialect == Dialect.ROM;
        boolean merc = dialect == Dialect.MERC;
        countDropped(type);
        return switch (type) {
            case "light" -> new ItemKind.Light(number(2) < 0 || (rom && number(2) == 999) ? -1 : number(2));
            case "scroll", "potion", "pill" -> new ItemKind.Dose(type, number(0), spells(1, values.size()));
            case "wand", "staff" -> new ItemKind.Charged(type, number(0), number(2), spells(3, 4));
            case "weapon" ->
                new ItemKind.Weapon(
                        merc ? null : new Dice(number(1), number(2), 0),
                        contents.attack(origin, values.get(3), dialect));
            case "armour" -> new ItemKind.Armour(merc ? null : Integer.valueOf(protection()));
            case "container" ->
                new ItemKind.Container(number(0), bit(0), bit(1), bit(2), bit(3), Numbers.cited(number(2)));
            case "drink", "fountain" ->
                new ItemKind.Drink(type.equals("fountain"), number(0), number(1), liquid(), number(3) != 0);
            case "food" -> new ItemKind.Food(rom && number(1) > 0 ? number(1) : number(0), number(3) != 0);
            case "money" -> new ItemKind.Money(Numbers.clamp(number(0) + (rom ? 100L * number(1) : 0)));
            case "portal" -> new ItemKind.Portal(number(3));
            default -> {
                dropIf(IntStream.range(0, values.size()).anyMatch(index -> number(index) != 0), "values of " + type);
                yield new ItemKind.Plain(type);
            }
        };
    }

    /** The values that mean something to the original server, and that no {@link ItemKind} carries. */
    private void countDropped(String type) {
        boolean rom = dialect == Dialect.ROM;
        switch (type) {
            case "weapon" -> {
                dropIf(rom, "weapon class");
                dropIf(rom && number(4) != 0, "weapon flags");
            }
            case "armour" ->
                dropIf(
                        rom && IntStream.range(1, 4).anyMatch(index -> number(index) != number(0)),
                        "protection by kind of blow");
            case "container" -> {
                dropIf(number(1) >> 4 != 0, "container flags");
                dropIf(rom && number(3) > 0, "heaviest thing held");
                dropIf(rom && number(4) != 100, "weight of contents");
            }
            case "portal" -> dropIf(number(0) > 0 || number(1) != 0 || number(2) != 0, "charges and flags of a portal");
            default -> {}
        }
    }

    private void dropIf(boolean isPresent, String name) {
        contents.unsupportedIf(isPresent, origin, "object setting", name);
    }

    private int number(int index) {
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
            FlagNames liquids = Vocabulary.of(dialect).liquids();
            contents.unsupportedIf(!liquids.has(number), origin, "unknown number", "liquid");
            return liquids.of(number, "water");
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
                spells.add(Vocabulary.of(dialect).spells().of(number, "spell " + number));
            }
        }
        return spells;
    }
}

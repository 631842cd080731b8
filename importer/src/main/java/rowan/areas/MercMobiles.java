package rowan.areas;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A mobile, which is ROM's if it has a race.
 *
 * @param old whether this is a section in which ROM keeps Merc's records
 */
record MercMobiles(Tokens tokens, FileContents contents, ZoneBuilder zone, boolean old) {
    private static final Vocabulary NAMES = Vocabulary.MERC;
    private static final Pattern RACE = Pattern.compile("[^~\\n]{0,80}+~");
    private static final Pattern ONE_MORE_FIELD = Pattern.compile("[ \\t]++\\S++[ \\t]*+\\n");

    private record Texts(String keywords, String name, String roomLine, String description) {}

    void read(SourceLocation origin, int vnum) {
        Texts texts = new Texts(tokens.string(), tokens.string(), tokens.string(), tokens.string());
        tokens.cursor.peek();
        boolean rom = tokens.cursor.sees(RACE);
        if (!old) {
            zone.dialect = rom ? Dialect.ROM : Dialect.MERC;
        }
        zone.mobiles.add(rom ? rom(origin, vnum, texts) : merc(origin, vnum, texts));
        Tokens.inlinePrograms(tokens.cursor, contents);
    }

    private Mobile merc(SourceLocation origin, int vnum, Texts texts) {
        long flags = tokens.flags("the mobile's flags");
        long affects = tokens.flags("the mobile's affects");
        int alignment = tokens.number("the alignment");
        if (tokens.peek() == 'C') {
            throw tokens.cursor.foreign("SMAUG", "there is a C in place of the S");
        }
        if (tokens.peek() != 'S') {
            throw tokens.cursor.expected("the S of a Merc mobile");
        }
        tokens.letter();
        int level = tokens.number("the level");
        boolean hasNumbers = tokens.number("the hitroll") != 0;
        hasNumbers |= tokens.number("the armour class") != 0;
        hasNumbers |= tokens.dice("hit dice").mean() != 0;
        hasNumbers |= tokens.dice("damage dice").mean() != 0;
        hasNumbers |= tokens.number("the gold") != 0;
        hasNumbers |= tokens.number("the experience") != 0;
        dropIf(hasNumbers, origin, "numbers that Merc ignores");
        tokens.number("the position");
        tokens.number("the default position");
        Mobile.Sex sex = contents.sex(origin, tokens.number("the sex"));
        return new Mobile(
                origin,
                vnum,
                texts.keywords(),
                texts.name(),
                texts.roomLine(),
                texts.description(),
                "",
                NAMES.mobileFlags().ofBits(flags),
                NAMES.affects().ofBits(affects),
                alignment,
                level,
                null,
                "hit",
                0,
                0,
                Mobile.Position.STANDING,
                sex);
    }

    private Mobile rom(SourceLocation origin, int vnum, Texts texts) {
        String race = tokens.string().strip().toLowerCase(Locale.ROOT);
        long flags = tokens.flags("the mobile's flags");
        long affects = tokens.flags("the mobile's affects");
        int alignment = alignmentAndGroup(origin);
        int level = tokens.number("the level");
        int hitroll = tokens.number("the hitroll");
        Dice health = tokens.dice("hit dice");
        dropIf(tokens.dice("mana dice").mean() > 0, origin, "mana");
        dropIf(!race.equals("human"), origin, "what its race adds");
        Dice damage = tokens.dice("damage dice");
        String attack = contents.attack(origin, tokens.word("the attack"), Dialect.ROM);
        double armour = 0;
        for (String against : List.of("piercing", "bashing", "slashing")) {
            armour += tokens.number("the armour class against " + against) / 3.0;
        }
        tokens.number("the armour class against magic");
        for (String trait : List.of("fighting skills", "immunities", "resistances", "vulnerabilities")) {
            dropIf(tokens.flags("the " + trait) != 0, origin, trait);
        }
        Mobile.Position position = position(tokens.word("the position"));
        dropIf(position(tokens.word("the default position")) != position, origin, "default position");
        Mobile.Sex sex = sex(origin, tokens.word("the sex"));
        int wealth = tokens.number("the wealth");
        String body = tokens.word("the form") + tokens.word("the body parts");
        dropIf(!body.equals("00"), origin, "form and parts");
        dropIf(!"medium".startsWith(tokens.word("the size").toLowerCase(Locale.ROOT)), origin, "size");
        dropIf(MercItems.isMaterial(tokens.word("the material")), origin, "material");
        for (char next = tokens.peek(); next == 'F' || next == 'M'; next = tokens.peek()) {
            SourceLocation at = tokens.letter();
            String field = tokens.word("a word after " + next).toLowerCase(Locale.ROOT);
            if (next == 'M') {
                contents.unsupported(at, "script attachment", Integer.toString(tokens.number("a program's vnum")));
                tokens.string();
            } else {
                long removed = tokens.flags("the flags to remove");
                flags &= field.startsWith("act") ? ~removed : -1;
                affects &= field.startsWith("aff") ? ~removed : -1;
            }
        }
        return new Mobile(
                origin,
                vnum,
                texts.keywords(),
                texts.name(),
                texts.roomLine(),
                texts.description(),
                race,
                NAMES.mobileFlags().ofBits(flags),
                NAMES.affects().ofBits(affects),
                alignment,
                level,
                new Mobile.Stats(hitroll, (int) Math.round(armour), health, damage),
                attack,
                wealth,
                0,
                position,
                sex);
    }

    private void dropIf(boolean isPresent, SourceLocation origin, String attribute) {
        contents.unsupportedIf(isPresent, origin, "mobile attribute", attribute);
    }

    /** These fields tell ROM 2.4 from similar dialects. */
    private int alignmentAndGroup(SourceLocation origin) {
        Cursor cursor = tokens.cursor;
        if (Character.isLetter(tokens.peek())) {
            throw cursor.foreign("ROT", "there is a third set of flags");
        }
        int alignment = tokens.number("the alignment");
        if (tokens.peek() == 'S') {
            throw cursor.foreign("ROM 2.3", "there is an S in place of the group");
        }
        dropIf(tokens.number("the group") != 0, origin, "group");
        if (cursor.sees(ONE_MORE_FIELD)) {
            throw cursor.foreign("ROT", "there is a third set of flags");
        }
        return alignment;
    }

    private static Mobile.Position position(String word) {
        return byPrefix(
                word,
                List.of(
                        Mobile.Position.STANDING,
                        Mobile.Position.SLEEPING,
                        Mobile.Position.RESTING,
                        Mobile.Position.SITTING));
    }

    private Mobile.Sex sex(SourceLocation origin, String word) {
        Integer number = Numbers.integer(word);
        return number == null ? byPrefix(word, List.of(Mobile.Sex.values())) : contents.sex(origin, number);
    }

    /** An unknown word gives the first choice. */
    private static <T extends Enum<T>> T byPrefix(String word, List<T> choices) {
        String prefix = word.toUpperCase(Locale.ROOT);
        return choices.stream()
                .filter(choice -> choice.name().startsWith(prefix))
                .findFirst()
                .orElse(choices.get(0));
    }
}

package rowan.login;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A character's name, capitalised. It is ASCII, so that anyone can type it and no two names merely look alike. */
record Name(String text) {
    private static final Pattern SHAPE = Pattern.compile("[A-Za-z]{2,20}");

    /** Words that commands or the first screen would read as something other than a player. */
    private static final Set<String> RESERVED = Set.of("""
            all every everything everyone everybody someone somebody something nobody nothing
            me my myself self you your yourself it him her them here room
            the an some and but except then to at in into inside on onto from with of off
            first second third fourth fifth sixth seventh eighth ninth tenth
            north south east west northeast northwest southeast southwest ne nw se sw up down out
            again oops yes no new look who create connect quit help""".split("\\s+"));

    static Optional<Name> parse(String typed) {
        if (!SHAPE.matcher(typed).matches()) {
            return Optional.empty();
        }
        String initial = typed.substring(0, 1).toUpperCase(Locale.ROOT);
        return Optional.of(new Name(initial + typed.substring(1).toLowerCase(Locale.ROOT)));
    }

    boolean isReserved() {
        return RESERVED.contains(text.toLowerCase(Locale.ROOT));
    }
}

package rowan.login;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A character's name, capitalised. It is ASCII, so that anyone can type it and no two names merely look alike. */
record CharacterName(String text) {
    private static final Pattern SHAPE = Pattern.compile("[A-Za-z]{2,20}");

    static Optional<CharacterName> parse(String typed) {
        if (!SHAPE.matcher(typed).matches()) {
            return Optional.empty();
        }
        String initial = typed.substring(0, 1).toUpperCase(Locale.ROOT);
        return Optional.of(new CharacterName(initial + typed.substring(1).toLowerCase(Locale.ROOT)));
    }
}

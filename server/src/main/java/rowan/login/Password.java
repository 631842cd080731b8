package rowan.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import java.text.Normalizer;

/** A password, normalised so that every keyboard and form gives the same text. Its toString hides it. */
record Password(String text) {
    private static final int MIN_LENGTH = 6;
    private static final int MAX_LENGTH = 128;
    private static final String UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789";
    private static final SecureRandom RANDOM = new SecureRandom();

    Password {
        text = Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
    }

    /** Fit to be read aloud or copied by hand. */
    static Password random() {
        return new Password(randomText(12));
    }

    static String randomText(int length) {
        StringBuilder text = new StringBuilder();
        RANDOM.ints(length, 0, UNMISTAKABLE.length()).forEach(i -> text.append(UNMISTAKABLE.charAt(i)));
        return text.toString();
    }

    boolean hasAllowedLength() {
        int length = text.codePointCount(0, text.length());
        return length >= MIN_LENGTH && length <= MAX_LENGTH;
    }

    byte[] bytes() {
        return text.getBytes(UTF_8);
    }

    @Override
    public String toString() {
        return "(a password)";
    }
}

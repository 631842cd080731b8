package rowan.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;

/** A password, made the same whichever keyboard or form it came through. It does not print. */
record Password(String text) {
    private static final int MIN_LENGTH = 6;
    private static final int MAX_LENGTH = 128;

    Password {
        text = Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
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

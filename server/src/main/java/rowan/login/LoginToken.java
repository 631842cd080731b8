package rowan.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;

/** A secret with which a client logs in again. It is too random to need a slow hash. Its toString hides it. */
record LoginToken(String text) {
    static final String MESSAGE = "Rowan.Resume";

    private static final SecureRandom RANDOM = new SecureRandom();

    static LoginToken random() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return new LoginToken(Base64.getUrlEncoder().withoutPadding().encodeToString(bytes));
    }

    byte[] digest() {
        return sha256(text);
    }

    static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }

    @Override
    public String toString() {
        return "(a token)";
    }
}

package rowan.login;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A secret that sets a new password once. Its 99 random bits need no slow hash. Its toString hides it. */
record RecoveryCode(String text) {
    static RecoveryCode random() {
        return new RecoveryCode(
                Stream.generate(() -> Password.randomText(5)).limit(4).collect(Collectors.joining("-")));
    }

    /** It is copied by hand, so capitals, spaces and hyphens do not count. */
    byte[] digest() {
        return LoginToken.sha256(text.toLowerCase(Locale.ROOT).replaceAll("[\\s-]", ""));
    }

    @Override
    public String toString() {
        return "(a recovery code)";
    }
}

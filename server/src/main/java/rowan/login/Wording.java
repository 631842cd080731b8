package rowan.login;

import java.util.Locale;

/** The messages of {@code login/feature.yaml} whose keys start with {@code login_}. */
enum Wording {
    INSTRUCTIONS,
    HELP,
    GOODBYE,
    ASK_NAME,
    ASK_PASSWORD,
    ASK_TO_CREATE,
    ASK_CALLING,
    ASK_CURRENT_PASSWORD,
    ASK_NEW_PASSWORD,
    ASK_PASSWORD_AGAIN,
    NAME_IS_FREE,
    PASSWORD_RULE,
    CALLING_RULE,
    EMPTY_LINE_CANCELS,
    PASSWORD_CHANGED,
    PASSWORD_UNCHANGED,
    YES_OR_NO,
    CALLING_UNKNOWN,
    NOT_UNDERSTOOD,
    NAME_MALFORMED,
    NAME_RESERVED,
    NAME_TAKEN,
    NAME_UNKNOWN,
    PASSWORD_LENGTH,
    PASSWORDS_DIFFER,
    PASSWORD_WRONG,
    TOO_MANY_GUESSES,
    TOO_MANY_SIGN_UPS,
    BUSY,
    UNAVAILABLE,
    OUT_OF_TIME,
    SCREEN_READER_ON,
    TOKEN_REFUSED,
    BANNED,
    ONE_TIME_PASSWORD_USED,
    ONE_TIME_PASSWORD_EXPIRED,
    ONE_TIME_PASSWORD_MADE,
    DELETION_WARNING,
    DELETION_CANCELLED,
    DELETION_DONE;

    String key() {
        return "login_" + name().toLowerCase(Locale.ROOT);
    }
}

package rowan.login;

import rowan.protocol.Output;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;

/** All that a player reads here. Nothing repeats what was typed, as a password may be typed at any prompt. */
enum Wording {
    WELCOME(Style.TITLE, "Welcome to Rowan."),
    INSTRUCTIONS(Style.PLAIN, """
            Type a name to log in or to make a new character, or do it in one line:
              connect <name> <password>
              create <name> <password>
            You can also type help or quit."""),
    HELP(Style.PLAIN, """
            This is a world of text that you share with other players. To join, type the name you would like to go by.
            A name is 2 to 20 letters from A to Z. A password is 6 to 128 characters, and may hold spaces.
            Your password is hidden when you are asked for it, but shows if you type it after connect or create."""),
    GOODBYE(Style.PLAIN, "Goodbye."),

    ASK_NAME(Style.PLAIN, "Name: "),
    ASK_PASSWORD(Style.PLAIN, "Password: "),
    ASK_TO_CREATE(Style.PLAIN, "Create a new character with that name? (yes/no) "),
    ASK_CALLING(Style.PLAIN, "Calling: "),
    ASK_CURRENT_PASSWORD(Style.PLAIN, "Current password: "),
    ASK_NEW_PASSWORD(Style.PLAIN, "New password: "),
    ASK_PASSWORD_AGAIN(Style.PLAIN, "Repeat the password: "),

    NAME_IS_FREE(Style.PLAIN, "Nobody has that name yet."),
    PASSWORD_RULE(Style.PLAIN, "Choose a password of 6 to 128 characters. An empty line cancels."),
    CALLING_RULE(Style.PLAIN, "Choose a calling. You can change your mind while you are at level 1."),
    EMPTY_LINE_CANCELS(Style.FAINT, "An empty line cancels."),
    PASSWORD_CHANGED(Style.PLAIN, "Your password has been changed."),
    PASSWORD_UNCHANGED(Style.PLAIN, "Your password is unchanged."),

    YES_OR_NO(Style.NOTICE, "Please answer yes or no."),
    CALLING_UNKNOWN(Style.NOTICE, "Type a name or a number from the list. An empty line picks the first."),
    NOT_UNDERSTOOD(Style.NOTICE, "Type a name of one word, or connect <name> <password>, or create <name> <password>."),
    NAME_MALFORMED(Style.NOTICE, "A name is 2 to 20 letters from A to Z, with no accents, digits or spaces."),
    NAME_RESERVED(Style.NOTICE, "That word has a meaning in commands, so it cannot be a name. Please choose another."),
    NAME_TAKEN(Style.NOTICE, "That name is taken. Choose another or, if it is yours, use connect <name> <password>."),
    NAME_UNKNOWN(Style.NOTICE, "Nobody has that name. To make a new character, use create <name> <password>."),
    PASSWORD_LENGTH(Style.NOTICE, "A password is 6 to 128 characters long."),
    PASSWORDS_DIFFER(Style.NOTICE, "Those two passwords differ."),
    PASSWORD_WRONG(Style.NOTICE, "That password is wrong."),
    TOO_MANY_GUESSES(Style.NOTICE, "Too many wrong passwords from your address. Wait a minute, then try again."),
    TOO_MANY_SIGN_UPS(Style.NOTICE, "Too many new characters from your address. Wait a minute, then try again."),
    BUSY(Style.NOTICE, "Many people are logging in just now. Please try again in a moment."),
    UNAVAILABLE(Style.NOTICE, "The server cannot reach its accounts just now. Please try again in a moment."),
    OUT_OF_TIME(Style.NOTICE, "The time to log in has run out. Connect again when you are ready.");

    private final Style style;
    private final String words;

    Wording(Style style, String words) {
        this.style = style;
        this.words = words;
    }

    StyledText text() {
        return StyledText.of(style, words);
    }

    Output.Prompt prompt() {
        return new Output.Prompt(words, false);
    }

    Output.Prompt secretPrompt() {
        return new Output.Prompt(words, true);
    }
}

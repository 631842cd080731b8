package rowan.protocol.text;

/** What a piece of text is. Each client decides how that looks. */
public enum Style {
    PLAIN,
    TITLE,
    EXIT,
    THING,
    SPEECH,
    COMMAND,
    NOTICE,
    FAINT
}

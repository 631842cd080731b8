package rowan.protocol.text;

/** How many colours a terminal shows. */
public enum Colours {
    NONE,
    SIXTEEN,
    PALETTE,
    TRUE
}

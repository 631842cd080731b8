package rowan.protocol.text;

/** A run of text in one style. The text is never markup. */
public record Span(Style style, String text) {}

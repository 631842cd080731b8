package rowan.protocol.text;

import org.jspecify.annotations.Nullable;

/**
 * A run of text in one style. The text is never markup.
 *
 * @param colour as 0xRRGGBB, in place of the style's own; null for most text
 */
public record Span(Style style, String text, @Nullable Integer colour) {
    public Span(Style style, String text) {
        this(style, text, null);
    }

    /** A span with the same style and colour, and other text. */
    public Span withText(String other) {
        return new Span(style, other, colour);
    }
}

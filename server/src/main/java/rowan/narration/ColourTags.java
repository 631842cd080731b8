package rowan.narration;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rowan.protocol.text.Span;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;

/**
 * The tags with which builders colour prose. {@code <red>} or {@code <#rrggbb>} starts a colour, {@code </>} ends it,
 * and {@code <lt>} is a {@code <} that starts no tag. Words between backticks are a command, and {@code <bt>} is a
 * backtick that marks none. Anything else is text.
 */
public final class ColourTags {
    static final String LESS_THAN = "<lt>";
    static final String BACKTICK = "<bt>";

    /** Middle tones, which can be read on both light and dark backgrounds. */
    private static final Map<String, Integer> NAMED = Map.of(
            "red", 0xD04040,
            "orange", 0xD07820,
            "yellow", 0xB89C10,
            "green", 0x38A048,
            "cyan", 0x20A0A8,
            "blue", 0x4878E0,
            "magenta", 0xC050C0,
            "brown", 0xA07040,
            "grey", 0x888888,
            "gray", 0x888888);

    /** Matches the text between the angle brackets. */
    static final String COLOUR = "#\\p{XDigit}{6}|" + String.join("|", NAMED.keySet());

    private static final Pattern TAG =
            Pattern.compile("<(" + COLOUR + ")>|</(?:" + COLOUR + ")?>|<lt>|<bt>|`([^`<\\n]+)`");

    private ColourTags() {}

    /** The text without its tags. */
    public static String strip(String text) {
        return new StyledText(spans(text, Style.PLAIN, null)).plain();
    }

    static int rgb(String colour) {
        return colour.startsWith("#")
                ? Integer.parseInt(colour.substring(1), 16)
                : Objects.requireNonNull(NAMED.get(colour));
    }

    /** Returns no empty span. A colour that is left open ends with the text. */
    static List<Span> spans(String text, Style style, @Nullable Integer around) {
        if (text.indexOf('<') < 0 && text.indexOf('`') < 0) {
            return text.isEmpty() ? List.of() : List.of(new Span(style, text, around));
        }
        List<Span> spans = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        int end = 0;
        for (Matcher tag = TAG.matcher(text); tag.find(); end = tag.end()) {
            String escaped = switch (tag.group()) {
                case LESS_THAN -> "<";
                case BACKTICK -> "`";
                default -> "";
            };
            String run = text.substring(end, tag.start()) + escaped;
            spans.add(new Span(style, run, open.isEmpty() ? around : open.peek()));
            if (tag.group(1) != null) {
                open.push(rgb(tag.group(1)));
            } else if (tag.group(2) != null) {
                spans.add(new Span(Style.COMMAND, tag.group(2), null));
            } else if (escaped.isEmpty()) {
                open.poll();
            }
        }
        spans.add(new Span(style, text.substring(end), open.isEmpty() ? around : open.peek()));
        spans.removeIf(span -> span.text().isEmpty());
        return spans;
    }
}

package rowan.narration;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.protocol.text.Span;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;
import rowan.rules.Event;

/**
 * A message with blanks. Values are put in after it has been parsed, so nothing that a player types is ever markup.
 * docs/architecture.md gives the syntax.
 */
public final class Template {
    private static final Pattern MARKUP =
            Pattern.compile("\\{([^{}]+)}|</?(title|exit|thing|speech|command|notice|faint)>|`|\n");
    private static final Pattern BLANK = Pattern.compile("(?i)(?:(the|it|lines|commas) )?(\\w+)(?::([^|]*)\\|(.*))?");

    private final List<List<Part>> lines = new ArrayList<>();

    /** The ways to show a value, named by the word before it in the blank. */
    enum Form {
        PLAIN,
        THE,
        IT,
        LINES,
        COMMAS
    }

    /** The values of one event, as one viewer sees them. */
    interface Values {
        /** Empty if there is nothing to show. */
        String show(String field, Form form);

        boolean isPlural(String field);
    }

    private record Part(Style style, Function<Values, String> text, boolean isNeeded) {}

    public Template(String source) {
        String text = source.stripTrailing();
        List<Part> line = new ArrayList<>();
        Deque<Style> outer = new ArrayDeque<>();
        Style style = Style.PLAIN;
        int end = 0;
        for (Matcher markup = MARKUP.matcher(text); markup.find(); end = markup.end()) {
            addLiteral(line, style, text.substring(end, markup.start()));
            String mark = markup.group();
            if (markup.group(1) != null) {
                line.add(blank(style, markup.group(1)));
            } else if (mark.equals("\n")) {
                lines.add(line);
                line = new ArrayList<>();
            } else if (mark.startsWith("</") || (mark.equals("`") && style == Style.COMMAND)) {
                style = outer.isEmpty() ? Style.PLAIN : outer.pop();
            } else {
                outer.push(style);
                style = mark.equals("`")
                        ? Style.COMMAND
                        : Style.valueOf(markup.group(2).toUpperCase(Locale.ROOT));
            }
        }
        addLiteral(line, style, text.substring(end));
        lines.add(line);
    }

    /** Text that has styles but no blanks, such as a help page. */
    public static StyledText styled(String source) {
        Event nothing = new Event("", Map.of());
        return new Template(source).render(new EventValues(nothing, Map.of(), null));
    }

    /** A line with an empty blank is left out. */
    StyledText render(Values values) {
        List<Span> spans = new ArrayList<>();
        for (List<Part> line : lines) {
            int start = spans.size();
            if (start > 0) {
                spans.add(new Span(Style.PLAIN, "\n"));
            }
            for (Part part : line) {
                String text = part.text().apply(values);
                if (text.isEmpty() && part.isNeeded()) {
                    spans.subList(start, spans.size()).clear();
                    break;
                }
                spans.add(new Span(part.style(), text));
            }
        }
        return new StyledText(spans);
    }

    private static void addLiteral(List<Part> line, Style style, String text) {
        if (!text.isEmpty()) {
            line.add(new Part(style, values -> text, false));
        }
    }

    private static Part blank(Style style, String source) {
        Matcher blank = BLANK.matcher(source);
        if (!blank.matches()) {
            return new Part(style, values -> "{" + source + "}", false);
        }
        String field = blank.group(2).toLowerCase(Locale.ROOT);
        if (blank.group(3) != null) {
            String singular = blank.group(3);
            String plural = blank.group(4);
            return new Part(style, values -> values.isPlural(field) ? plural : singular, false);
        }
        Form form = blank.group(1) == null
                ? Form.PLAIN
                : Form.valueOf(blank.group(1).toUpperCase(Locale.ROOT));
        if (Character.isUpperCase(source.charAt(0))) {
            return new Part(style, values -> English.capitalised(values.show(field, form)), true);
        }
        return new Part(style, values -> values.show(field, form), true);
    }
}

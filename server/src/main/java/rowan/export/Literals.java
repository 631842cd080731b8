package rowan.export;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Values as SQL. */
final class Literals {
    /** Characters that an editor might change or hide, or a terminal interpret. */
    private static final String UNSEEN = "[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}\\uFFFD&&[^\\n]]";

    private static final Pattern NEEDS_ESCAPES = Pattern.compile(UNSEEN);
    private static final Pattern ESCAPED = Pattern.compile("\\\\|" + UNSEEN);
    private static final int MAX_JSON_ON_A_LINE = 80;

    private Literals() {}

    static String text(String value) {
        String doubled = value.replace("'", "''");
        if (!NEEDS_ESCAPES.matcher(value).find()) {
            return "'" + doubled + "'";
        }
        return "E'"
                + ESCAPED.matcher(doubled)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(escape(found.group().codePointAt(0))))
                + "'";
    }

    private static String escape(int letter) {
        return letter == '\\' ? "\\\\" : (Character.isBmpCodePoint(letter) ? "\\u%04x" : "\\U%08x").formatted(letter);
    }

    static String texts(JsonNode array) {
        return array.isEmpty()
                ? "'{}'"
                : array.valueStream().map(each -> text(each.asString())).collect(joining(", ", "ARRAY[", "]"));
    }

    /** A long object gets a line for each field. */
    static String json(JsonNode value) {
        String line = spaced(value);
        return text(
                value.isObject() && value.size() > 1 && line.length() > MAX_JSON_ON_A_LINE
                        ? fields(value).collect(joining(",\n    ", "{\n    ", "\n}"))
                        : line);
    }

    private static String spaced(JsonNode value) {
        if (value.isObject()) {
            return fields(value).collect(joining(", ", "{", "}"));
        } else if (value.isArray()) {
            return value.valueStream().map(Literals::spaced).collect(joining(", ", "[", "]"));
        }
        return value.isNumber() ? value.decimalValue().toPlainString() : value.toString();
    }

    private static Stream<String> fields(JsonNode object) {
        return object.propertyStream()
                .sorted(Map.Entry.comparingByKey())
                .map(field -> StringNode.valueOf(field.getKey()) + ": " + spaced(field.getValue()));
    }

    /** For a parameter that takes any type. */
    static String any(JsonNode value) {
        if (value.isString()) {
            return text(value.asString());
        }
        return value.isNumber() || value.isBoolean() ? spaced(value) : json(value) + "::jsonb";
    }

    static String interval(long milliseconds) {
        if (milliseconds % 1000 != 0) {
            return text(milliseconds + " milliseconds");
        }
        boolean inMinutes = milliseconds % 60_000 == 0;
        long count = milliseconds / (inMinutes ? 60_000 : 1000);
        return text(count + (inMinutes ? " minute" : " second") + (count == 1 ? "" : "s"));
    }
}

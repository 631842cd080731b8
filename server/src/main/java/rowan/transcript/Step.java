package rowan.transcript;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One step of a transcript.
 *
 * @param line where it starts, counted from 1
 * @param text as written, with the indented lines that continue it
 * @param arguments the groups of its kind's pattern
 */
record Step(Kind kind, int line, String text, List<String> arguments) {
    enum Kind {
        COMMENT("(?s)|#.*"),
        WORLD("world: *(\\S+)"),
        SQL("(?s)sql:(.*)"),
        REFUSED("(?s)refused:(.*)"),
        QUERY("(?s)query:(.*)"),
        PLAYERS("players: *(\\w[\\w, ]*)"),
        RESTART("restart"),
        WAIT("wait (\\d{1,9}) s"),
        TYPE("(?s)(?:& )?(\\w+)> ?([^\\n]*)"),
        LOG_IN("(?:& )?(\\w+) logs in"),
        LOG_IN_WITH_DATA("(?:& )?(\\w+) logs in with data"),
        DROP_LINK("(?:& )?(\\w+) drops link"),
        SEND("(?:& )?(\\w+) sends (\\S+) ?(.*)"),
        TAKE_DATA("(\\w+) takes data"),
        SHOW_PROMPTS("(\\w+) shows prompts"),
        USE_SCREEN_READER("(\\w+) uses a screen reader"),
        SET_HEIGHT("(\\w+) has (\\d{1,4}) lines");

        private final Pattern pattern;

        Kind(String regex) {
            pattern = Pattern.compile(regex);
        }
    }

    static Optional<Step> parse(int line, String text) {
        for (Kind kind : Kind.values()) {
            Matcher matcher = kind.pattern.matcher(text);
            if (matcher.matches()) {
                List<String> arguments = IntStream.rangeClosed(1, matcher.groupCount())
                        .mapToObj(matcher::group)
                        .toList();
                return Optional.of(new Step(kind, line, text, arguments));
            }
        }
        return Optional.empty();
    }

    String argument(int index) {
        return arguments.get(index);
    }

    /** Whether it acts in the same tick as the step before. */
    boolean sharesTick() {
        return text.startsWith("& ");
    }
}

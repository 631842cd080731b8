package rowan.importing;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A content file as it is written. Every value goes through {@link #literal}, so area text is never SQL. */
final class SqlScript {
    private static final int WIDTH = 116;
    private static final String NEXT_LINE = "\n    ";

    private final StringBuilder text = new StringBuilder();
    private final Set<String> written;
    private String heading = "";

    private record Named(String name, @Nullable Object value) {}

    private record Step(String function, List<Object> arguments) {}

    /** The set is common to all the files of an import. */
    SqlScript(Set<String> written) {
        this.written = written;
    }

    /** An argument by name. It is left out if its value is null or an empty list. */
    static Object named(String name, @Nullable Object value) {
        return new Named(name, value);
    }

    /** A condition or an effect, as an argument of a trigger. */
    static Object step(String function, Object... arguments) {
        return new Step(function, List.of(arguments));
    }

    /** Starts a part of the file. The heading is written only if something follows it. */
    void section(String title) {
        heading = "\n-- " + title + "\n\n";
    }

    void gap() {
        if (heading.isEmpty()) {
            heading = "\n";
        }
    }

    void comment(String line) {
        begin().append("-- ").append(line.replaceAll("\\p{Cntrl}", " ").strip()).append('\n');
    }

    /** True the first time a name is seen. The first file that uses a shared definition writes it. */
    boolean isFirstUseOf(String name) {
        return written.add(name);
    }

    /** Calls a function of the schema {@code world}. */
    void call(String function, Object... arguments) {
        begin().append("SELECT world.").append(function).append('(');
        boolean isFirst = true;
        for (Object argument : arguments) {
            String shown = argument(argument);
            if (shown.isEmpty()) {
                continue;
            }
            boolean fits = text.length() - text.lastIndexOf("\n") + shown.length() <= WIDTH && !shown.contains("\n");
            text.append(isFirst ? "" : fits ? ", " : "," + NEXT_LINE).append(shown);
            isFirst = false;
        }
        text.append(");\n");
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private StringBuilder begin() {
        text.append(heading);
        heading = "";
        return text;
    }

    private static String argument(Object argument) {
        if (argument instanceof Named named) {
            Object value = named.value();
            return value == null || List.of().equals(value) ? "" : named.name() + " => " + argument(value);
        } else if (argument instanceof Step step) {
            return step.arguments().stream()
                    .map(SqlScript::argument)
                    .collect(Collectors.joining(", ", "world." + step.function() + "(", ")"));
        } else if (argument instanceof Number || argument instanceof Boolean) {
            return argument.toString();
        } else if (argument instanceof List<?> list) {
            StringBuilder array = new StringBuilder("ARRAY[");
            for (Object element : list) {
                String shown = argument(element);
                boolean fits = array.length() - array.lastIndexOf("\n") + shown.length() <= WIDTH - 20;
                array.append(array.charAt(array.length() - 1) == '[' ? "" : fits ? ", " : "," + NEXT_LINE + "    ");
                array.append(shown);
            }
            return array + "]";
        }
        return literal(argument.toString());
    }

    /** A long line is cut at a space into literals on lines of their own, which SQL joins again. */
    private static String literal(String value) {
        StringBuilder quoted = new StringBuilder("'");
        int column = 0;
        for (String word : value.replace("'", "''").split("(?<=[ \n])", -1)) {
            if (column > 0 && column + word.length() > WIDTH - 6) {
                quoted.append("'" + NEXT_LINE + "'");
                column = 0;
            }
            quoted.append(word);
            column = word.endsWith("\n") ? 0 : column + word.length();
        }
        return quoted + "'";
    }
}

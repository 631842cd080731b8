package rowan.export;

import java.util.ArrayList;
import java.util.List;

/** A call of a {@code world} function. */
final class Call {
    private static final int MAX_LINE = 120;

    private final String function;
    private final List<String> arguments = new ArrayList<>();

    /** Its first arguments are these texts. */
    Call(String function, String... texts) {
        this.function = function;
        for (String text : texts) {
            arguments.add(Literals.text(text));
        }
    }

    Call with(String sql) {
        arguments.add(sql);
        return this;
    }

    Call with(String parameter, String sql) {
        return with(parameter + " => " + sql);
    }

    String expression() {
        return "world." + function + "(" + String.join(", ", arguments) + ")";
    }

    /** Wraps before an argument that would make its line too long, and before each that is itself a call. */
    String statement() {
        StringBuilder sql = new StringBuilder("SELECT world." + function + "(" + arguments.get(0));
        for (String argument : arguments.subList(1, arguments.size())) {
            int column = sql.length() - sql.lastIndexOf("\n");
            int width = argument.lines().findFirst().orElse("").length();
            boolean wraps = column + width + ", );".length() > MAX_LINE || argument.startsWith("world.");
            sql.append(wraps ? ",\n    " : ", ").append(argument);
        }
        return sql + ");\n";
    }
}

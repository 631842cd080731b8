package rowan.parser;

import java.util.List;
import rowan.protocol.command.Command;

/** The result of parsing the first sentence of a line. */
public sealed interface Parse {
    record Blank() implements Parse {}

    /** The rest of the line is parsed when this sentence has run. */
    record Understood(Command command, String sentence, String rest) implements Parse {}

    /** The verb is known, but none of its patterns fits. */
    record Misused(String verbWord, List<String> examples) implements Parse {}

    record TooLong(int maxWords) implements Parse {}
}

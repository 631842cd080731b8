package rowan.nouns;

import java.util.List;
import java.util.Set;
import rowan.protocol.command.Outcome;
import rowan.protocol.command.Reading;
import rowan.protocol.command.Referent;
import rowan.rules.Event;

/** The result of looking up a command's nouns. */
public sealed interface Resolution {
    /** What to tell the actor beforehand or instead. */
    List<Event> told();

    /**
     * An action for the verb's system.
     *
     * @param reading with each slot tied to its thing
     */
    record Ready(Event action, Set<Long> claims, Reading reading, List<Referent> things, List<Event> told)
            implements Resolution {}

    /** No action: a refusal, a question, or other commands to run in its place. */
    record Settled(Outcome outcome, List<Event> told) implements Resolution {}
}

package rowan.protocol.command;

import java.util.List;

/** How a command ended, which decides what the session does next. The player's messages are separate. */
public sealed interface Outcome {
    /**
     * The verb ran, and did its work or refused.
     *
     * @param reading with each slot resolved to its entity
     */
    record Ran(Reading reading, List<Referent> things, boolean succeeded) implements Outcome {}

    /** It could not be run. */
    record Rejected() implements Outcome {}

    /** Nothing in sight fits these words. */
    record Unmatched(Mention mention) implements Outcome {}

    /** The player was asked to choose, or with no choices, to fill an empty slot. */
    record Asked(Reading reading, Reading.Role role, List<Referent> choices) implements Outcome {}

    /** It names several things, and is to be run once for each. */
    record Several(List<Reading> parts, List<Referent> things) implements Outcome {}

    /** Another action must succeed first. */
    record Prerequisite(Reading first, Reading then) implements Outcome {}
}

package rowan.protocol.command;

import java.util.List;

/**
 * One sentence, parsed but not yet resolved to entities.
 *
 * @param readings the ways to understand it, likeliest first; the tick takes the first whose nouns fit
 * @param isPrepared its implicit first step, such as taking a thing to eat it, has already run
 */
public record Command(List<Reading> readings, boolean isPrepared) {
    public Command {
        readings = List.copyOf(readings);
    }

    public static Command of(Reading reading) {
        return new Command(List.of(reading), false);
    }
}

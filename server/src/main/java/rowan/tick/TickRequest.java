package rowan.tick;

import rowan.protocol.command.Command;
import rowan.protocol.command.Reading;

/**
 * What a session asks of the tick. A seat waits for the outcome of one request before it sends the next, so there are
 * never more than two waiting for each connection: that, and the leaving.
 */
public sealed interface TickRequest {
    PlayerHandle seat();

    Command command();

    /** Takes the body, from another seat if need be, and runs a first command. */
    record Join(PlayerHandle seat, Command command) implements TickRequest {}

    record Act(PlayerHandle seat, Command command) implements TickRequest {}

    /** The connection has closed. */
    record Leave(PlayerHandle seat) implements TickRequest {
        @Override
        public Command command() {
            return Command.of(Reading.of("lose_link"));
        }
    }
}

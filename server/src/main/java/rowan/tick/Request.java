package rowan.tick;

import rowan.protocol.command.Command;
import rowan.protocol.command.Reading;

/**
 * What a session asks of the tick. A seat waits for the outcome of one request before it sends the next, so there are
 * never more than two waiting for each connection: that, and the leaving.
 */
public sealed interface Request {
    Seat seat();

    Command command();

    /** Takes the body, from another seat if need be, and runs a first command. */
    record Join(Seat seat, Command command) implements Request {}

    record Act(Seat seat, Command command) implements Request {}

    /** The connection has closed. */
    record Leave(Seat seat) implements Request {
        @Override
        public Command command() {
            return Command.of(Reading.of("lose_link"));
        }
    }
}

package rowan.protocol.telnet;

import static rowan.protocol.telnet.Telnet.DO;
import static rowan.protocol.telnet.Telnet.DONT;
import static rowan.protocol.telnet.Telnet.IAC;
import static rowan.protocol.telnet.Telnet.SB;
import static rowan.protocol.telnet.Telnet.SE;
import static rowan.protocol.telnet.Telnet.WILL;
import static rowan.protocol.telnet.Telnet.WONT;

import java.io.ByteArrayOutputStream;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/** Separates telnet commands from data, a byte at a time, so that a read may stop anywhere. */
final class TelnetParser {
    interface Listener {
        void data(int b);

        void command(int command);

        void negotiation(int verb, int option);

        void subnegotiation(int option, byte[] payload);
    }

    private enum State {
        DATA,
        COMMAND,
        OPTION,
        SUB_OPTION,
        SUB_DATA,
        SUB_COMMAND
    }

    private final Listener listener;
    private final Limits limits;
    private final ByteArrayOutputStream payload = new ByteArrayOutputStream();
    private State state = State.DATA;
    private int verb;
    private int option;

    TelnetParser(Listener listener, Limits limits) {
        this.listener = listener;
        this.limits = limits;
    }

    /** Takes the next byte, from 0 to 255. */
    void accept(int b) {
        switch (state) {
            case DATA -> {
                if (b == IAC) {
                    state = State.COMMAND;
                } else {
                    listener.data(b);
                }
            }
            case COMMAND -> command(b);
            case OPTION -> {
                state = State.DATA;
                listener.negotiation(verb, b);
            }
            case SUB_OPTION -> {
                option = b;
                payload.reset();
                state = State.SUB_DATA;
            }
            case SUB_DATA -> {
                if (b == IAC) {
                    state = State.SUB_COMMAND;
                } else {
                    collect(b);
                }
            }
            case SUB_COMMAND -> commandInSubnegotiation(b);
        }
    }

    private void command(int b) {
        state = State.DATA;
        switch (b) {
            case IAC -> listener.data(b);
            case SB -> state = State.SUB_OPTION;
            case WILL, WONT, DO, DONT -> {
                verb = b;
                state = State.OPTION;
            }
            default -> listener.command(b);
        }
    }

    private void commandInSubnegotiation(int b) {
        if (b == IAC) {
            collect(b);
            state = State.SUB_DATA;
            return;
        }
        state = State.DATA;
        if (payload.size() <= limits.of(Limit.SUBNEGOTIATION_BYTES)) {
            listener.subnegotiation(option, payload.toByteArray());
        } else {
            limits.countRefusal(Limit.SUBNEGOTIATION_BYTES);
        }
        if (b != SE) {
            command(b);
        }
    }

    /** One byte past the limit marks the payload as too long. */
    private void collect(int b) {
        if (payload.size() <= limits.of(Limit.SUBNEGOTIATION_BYTES)) {
            payload.write(b);
        }
    }
}

package rowan.bench;

import static rowan.bench.LineSplitter.GMCP;
import static rowan.bench.LineSplitter.IAC;
import static rowan.bench.LineSplitter.SUBNEGOTIATION;
import static rowan.bench.LineSplitter.SUBNEGOTIATION_END;
import static rowan.bench.LineSplitter.WILL;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;

/** Telnet as Mudlet negotiates it, except that it refuses compression. It types nothing before the first prompt. */
final class MudletWire implements Wire, LineSplitter.Options {
    private static final int WONT = 252;
    private static final int DO = 253;
    private static final int DONT = 254;

    private static final int TERMINAL_TYPE = 24;
    private static final int END_OF_RECORD = 25;
    private static final int WINDOW_SIZE = 31;
    private static final int CHARSET = 42;
    private static final int MSSP = 70;

    private static final Set<Integer> OFFERED = Set.of(TERMINAL_TYPE, WINDOW_SIZE);
    private static final Set<Integer> ACCEPTED = Set.of(END_OF_RECORD, CHARSET, MSSP, GMCP);

    /** The bits stand for ANSI, UTF-8, 256 colours, a palette, truecolor and TLS. */
    private static final List<String> TERMINAL_TYPES = List.of("MUDLET", "ANSI-TRUECOLOR", "MTTS 2349");

    private static final byte[] COLUMNS_AND_ROWS = {0, 100, 0, 40};
    private static final String HELLO = "Core.Hello {\"client\":\"Mudlet\",\"version\":\"4.18\"}";
    private static final String SUPPORTS =
            "Core.Supports.Set [\"Char 1\",\"Char.Skills 1\",\"Char.Items 1\",\"Room 1\",\"Char.Login 1\"]";

    private final LineSplitter lines;
    private final ByteBuffer answers;
    private int typesNamed;
    private boolean hasSeenPrompt;

    MudletWire(Receiver receiver, ByteBuffer answers) {
        this.lines = new LineSplitter(receiver, this);
        this.answers = answers;
    }

    @Override
    public boolean isOpen() {
        return hasSeenPrompt;
    }

    @Override
    public void read(byte[] bytes, int length) {
        lines.read(bytes, 0, length);
    }

    @Override
    public void prompt() {
        hasSeenPrompt = true;
    }

    @Override
    public void negotiation(int verb, int option) {
        if (verb == DO) {
            command(OFFERED.contains(option) ? WILL : WONT, option);
        } else if (verb == WILL) {
            command(ACCEPTED.contains(option) ? DO : DONT, option);
        }
        if (verb == DO && option == WINDOW_SIZE) {
            send(WINDOW_SIZE, COLUMNS_AND_ROWS);
        } else if (verb == WILL && option == GMCP) {
            send(GMCP, Bytes.of(HELLO));
            send(GMCP, Bytes.of(SUPPORTS));
        }
    }

    @Override
    public void subnegotiation(int option) {
        if (option == TERMINAL_TYPE) {
            send(TERMINAL_TYPE, Bytes.of("\0" + TERMINAL_TYPES.get(typesNamed++ % TERMINAL_TYPES.size())));
        } else if (option == CHARSET) {
            send(CHARSET, Bytes.of("\2UTF-8"));
        }
    }

    private void send(int option, byte[] payload) {
        command(SUBNEGOTIATION, option);
        answers.put(payload).put((byte) IAC).put((byte) SUBNEGOTIATION_END);
    }

    private void command(int verb, int option) {
        answers.put((byte) IAC).put((byte) verb).put((byte) option);
    }
}

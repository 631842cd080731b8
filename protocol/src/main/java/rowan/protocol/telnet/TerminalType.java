package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** TTYPE: each request returns the client's next name, and a MUD client's last is its MTTS feature bits. */
final class TerminalType extends TelnetOption {
    private static final byte IS = 0;
    private static final byte SEND = 1;
    private static final int MAX_QUESTIONS = 4;

    private final Traits traits;
    private int questions;
    private String lastName = "";
    private boolean unanswered;

    TerminalType(TelnetWriter out, Traits traits) {
        super(Side.CLIENT, Telnet.OPTION_TERMINAL_TYPE, out);
        this.traits = traits;
    }

    @Override
    void enabled() {
        ask();
    }

    @Override
    boolean awaitsReport() {
        return unanswered;
    }

    @Override
    void subnegotiation(byte[] payload) {
        if (payload.length == 0 || payload[0] != IS) {
            return;
        }
        String name = new String(payload, 1, payload.length - 1, US_ASCII);
        traits.name(name);
        unanswered = false;
        // Windows' telnet switches to each terminal type that it names, so it is asked only once.
        boolean isLast = name.equalsIgnoreCase(lastName)
                || name.startsWith("MTTS ")
                || (lastName.isEmpty() && name.equalsIgnoreCase(Traits.WINDOWS_NAME));
        if (isEnabled() && !isLast) {
            ask();
        }
        lastName = name;
    }

    private void ask() {
        if (questions < MAX_QUESTIONS) {
            questions++;
            unanswered = true;
            out.subnegotiation(code, new byte[] {SEND});
        }
    }
}

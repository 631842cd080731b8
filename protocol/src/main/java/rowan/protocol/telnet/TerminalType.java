package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** TTYPE: each question brings the client's next name, and a MUD client's last is its MTTS feature bits. */
final class TerminalType extends TelnetOption {
    private static final byte IS = 0;
    private static final byte SEND = 1;
    private static final int MAX_QUESTIONS = 4;
    private static final Pattern MTTS = Pattern.compile("MTTS (\\d{1,9})", Pattern.CASE_INSENSITIVE);
    private static final int MTTS_ANSI = 1;

    private int questions;
    private String lastName = "";
    private boolean colour = true;

    TerminalType(TelnetWriter out) {
        super(Side.CLIENT, Telnet.OPTION_TERMINAL_TYPE, out);
    }

    boolean showsColour() {
        return colour;
    }

    @Override
    void enabled() {
        ask();
    }

    @Override
    void subnegotiation(byte[] payload) {
        if (payload.length == 0 || payload[0] != IS) {
            return;
        }
        String name = new String(payload, 1, payload.length - 1, US_ASCII);
        Matcher features = MTTS.matcher(name);
        if (features.matches()) {
            colour = (Integer.parseInt(features.group(1)) & MTTS_ANSI) != 0;
        } else if (name.equalsIgnoreCase("dumb")) {
            colour = false;
        }
        if (isEnabled() && !name.equalsIgnoreCase(lastName)) {
            ask();
        }
        lastName = name;
    }

    private void ask() {
        if (questions < MAX_QUESTIONS) {
            questions++;
            out.subnegotiation(code, new byte[] {SEND});
        }
    }
}

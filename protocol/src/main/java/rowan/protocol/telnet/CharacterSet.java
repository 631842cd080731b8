package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** CHARSET: offers UTF-8, which the client accepts or rejects. */
final class CharacterSet extends TelnetOption {
    private static final byte REQUEST = 1;
    private static final byte ACCEPTED = 2;
    private static final byte REJECTED = 3;

    private final Traits traits;
    private boolean answered;

    CharacterSet(TelnetWriter out, Traits traits) {
        super(Side.SERVER, Telnet.OPTION_CHARSET, out);
        this.traits = traits;
    }

    @Override
    void enabled() {
        out.subnegotiation(code, ((char) REQUEST + ";UTF-8").getBytes(US_ASCII));
    }

    @Override
    boolean awaitsReport() {
        return !answered;
    }

    @Override
    void subnegotiation(byte[] payload) {
        if (payload.length == 0) {
            return;
        }
        if (payload[0] == REQUEST) {
            // RFC 2066: when both ends send a request, the server's wins.
            out.subnegotiation(code, new byte[] {REJECTED});
        } else if (payload[0] == ACCEPTED || payload[0] == REJECTED) {
            answered = true;
            traits.charset(new String(payload, 1, payload.length - 1, US_ASCII));
        }
    }
}

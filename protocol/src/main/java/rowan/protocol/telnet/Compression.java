package rowan.protocol.telnet;

/** MCCP2: all that follows an empty subnegotiation is one zlib stream. */
final class Compression extends TelnetOption {
    Compression(TelnetWriter out) {
        super(Side.SERVER, Telnet.OPTION_MCCP2, out);
    }

    @Override
    void enabled() {
        out.subnegotiation(code, new byte[0]);
        out.startCompressing();
    }

    @Override
    void disabled() {
        out.stopCompressing();
    }
}

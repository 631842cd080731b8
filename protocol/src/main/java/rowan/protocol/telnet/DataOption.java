package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import rowan.protocol.Output;
import rowan.protocol.wire.Gmcp;
import rowan.protocol.wire.Input;

/** GMCP: each message is a subnegotiation, in UTF-8 whatever the text is in. */
final class DataOption extends TelnetOption {
    private final Gmcp gmcp;

    DataOption(TelnetWriter out, Consumer<Input> inputs) {
        super(Side.SERVER, Telnet.OPTION_GMCP, out);
        gmcp = new Gmcp(inputs, reply -> out.subnegotiation(Telnet.OPTION_GMCP, reply.getBytes(UTF_8)));
    }

    void write(Output.Data data) {
        if (isEnabled() && gmcp.wants(data)) {
            out.textSubnegotiation(code, Gmcp.bytes(data));
        }
    }

    @Override
    void subnegotiation(byte[] payload) {
        if (isEnabled()) {
            gmcp.read(new String(payload, UTF_8));
        }
    }
}

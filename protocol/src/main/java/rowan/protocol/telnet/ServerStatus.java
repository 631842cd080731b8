package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.function.Supplier;
import rowan.protocol.text.Controls;

/** MSSP: facts about the game, for the crawlers of MUD lists. Some ask with a line of text instead. */
final class ServerStatus extends TelnetOption {
    static final String PLAIN_REQUEST = "MSSP-REQUEST";

    private static final char VARIABLE = 1;
    private static final char VALUE = 2;

    private final Supplier<Map<String, String>> facts;

    ServerStatus(TelnetWriter out, Supplier<Map<String, String>> facts) {
        super(Side.SERVER, Telnet.OPTION_MSSP, out);
        this.facts = facts;
    }

    @Override
    void enabled() {
        StringBuilder table = new StringBuilder();
        facts.get().forEach((name, value) -> table.append(VARIABLE + name + VALUE + oneLine(value)));
        out.subnegotiation(code, table.toString().getBytes(UTF_8));
    }

    void writePlainReply() {
        out.text("\nMSSP-REPLY-START\n");
        facts.get().forEach((name, value) -> out.text(name + "\t" + oneLine(value) + "\n"));
        out.text("MSSP-REPLY-END\n");
    }

    private static String oneLine(String value) {
        return Controls.clean(value).replace('\n', ' ');
    }
}

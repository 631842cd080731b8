package rowan.protocol.telnet;

/** EOR: the command that tells a client that a line without an end is a prompt. GA serves those that lack it. */
final class PromptMark extends TelnetOption {
    PromptMark(TelnetWriter out) {
        super(Side.SERVER, Telnet.OPTION_EOR, out);
    }

    void write() {
        out.command(isEnabled() ? Telnet.EOR : Telnet.GA);
    }
}

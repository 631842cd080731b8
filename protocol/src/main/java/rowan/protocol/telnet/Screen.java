package rowan.protocol.telnet;

import java.util.Objects;
import rowan.protocol.Output;
import rowan.protocol.text.WordWrap;
import rowan.protocol.wire.LineReader;

/** Lays outputs out on the client's terminal, and tracks where its cursor is and who shows its typing. */
final class Screen {
    private final TelnetWriter out;
    private final WindowSize size;
    private final Traits traits;
    private final PromptMark promptMark;
    private final LineReader typing;
    private Output.Display chosen = new Output.Display(null, 0);
    private boolean afterPrompt;
    private boolean typingHidden;
    private boolean offeredEcho;

    /** How much of the line being typed we have shown, for a client that shows none itself. */
    private int echoed;

    Screen(TelnetWriter out, WindowSize size, Traits traits, PromptMark promptMark, LineReader typing) {
        this.out = out;
        this.size = size;
        this.traits = traits;
        this.promptMark = promptMark;
        this.typing = typing;
    }

    void show(Output output) {
        if (output instanceof Output.Message message) {
            freshLine();
            write(message);
            out.endLine();
        } else if (output instanceof Output.Prompt prompt) {
            typingHidden = prompt.secret();
            settleEcho();
            freshLine();
            write(prompt);
            promptMark.write();
            afterPrompt = true;
            echo();
        } else if (output instanceof Output.Display display) {
            chosen = display;
        }
    }

    /** Brings the screen up to date with the line being typed, if that falls to us. */
    void echo() {
        if (!traits.isWindowsTelnet() || typingHidden) {
            return;
        }
        for (; echoed > typing.length(); echoed--) {
            out.text("\b \b");
        }
        for (; echoed < typing.length(); echoed++) {
            int typed = typing.byteAt(echoed);
            out.text(typed == '\t' ? " " : typed > '~' ? "?" : Character.toString(typed));
        }
    }

    /** The player pressed Enter, which moved the cursor only if the client shows typing, and had the prompt by then. */
    void lineEnded(boolean pasted) {
        if (traits.isWindowsTelnet()) {
            out.endLine();
            afterPrompt = false;
            echoed = 0;
        } else if (!pasted) {
            afterPrompt &= typingHidden;
        }
    }

    boolean hasOfferedEcho() {
        return offeredEcho;
    }

    /** A client stops echoing when we offer to. It is not negotiated, since TinTin++ never confirms the end. */
    void settleEcho() {
        offerEcho(typingHidden || traits.isWindowsTelnet());
    }

    /** Leaves the terminal fit for whatever uses it next. */
    void restore() {
        offerEcho(false);
        freshLine();
    }

    private void offerEcho(boolean offered) {
        if (offered != offeredEcho) {
            offeredEcho = offered;
            out.negotiation(offered ? Telnet.WILL : Telnet.WONT, Telnet.OPTION_ECHO);
        }
    }

    private void freshLine() {
        if (afterPrompt || echoed > 0) {
            out.endLine();
            afterPrompt = false;
            echoed = 0;
        }
    }

    private void write(Output output) {
        Renderer renderer = new Renderer(
                chosen.width() < WordWrap.MIN_WIDTH ? size.columns() : chosen.width(),
                Objects.requireNonNullElse(chosen.colours(), traits.colours()),
                traits.readsUtf8());
        out.bytes(renderer.bytesOf(output));
    }
}

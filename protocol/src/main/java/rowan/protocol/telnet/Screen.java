package rowan.protocol.telnet;

import rowan.protocol.Output;
import rowan.protocol.text.Ansi;
import rowan.protocol.text.Controls;
import rowan.protocol.text.Span;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;
import rowan.protocol.text.WordWrap;

/** Lays outputs out on the client's terminal, and tracks where its cursor is and whether it shows typing. */
final class Screen {
    private final TelnetWriter out;
    private final WindowSize size;
    private final TerminalType type;
    private final PromptMark promptMark;
    private boolean afterPrompt;
    private boolean typingHidden;

    Screen(TelnetWriter out, WindowSize size, TerminalType type, PromptMark promptMark) {
        this.out = out;
        this.size = size;
        this.type = type;
        this.promptMark = promptMark;
    }

    void show(Output output) {
        if (output instanceof Output.Message message) {
            freshLine();
            write(message.text());
            out.endLine();
        } else if (output instanceof Output.Prompt prompt) {
            hideTyping(prompt.secret());
            freshLine();
            write(StyledText.of(prompt.text()));
            promptMark.write();
            afterPrompt = true;
        }
    }

    /** The player pressed Enter, which moved the cursor only if the client shows typing. */
    void promptAnswered() {
        afterPrompt &= typingHidden;
    }

    boolean isTypingHidden() {
        return typingHidden;
    }

    /** Leaves the terminal fit for whatever uses it next. */
    void restore() {
        hideTyping(false);
        freshLine();
    }

    /** A client stops echoing when we offer to. It is not negotiated, since TinTin++ never confirms the end. */
    private void hideTyping(boolean hidden) {
        if (hidden != typingHidden) {
            typingHidden = hidden;
            out.negotiation(hidden ? Telnet.WILL : Telnet.WONT, Telnet.OPTION_ECHO);
        }
    }

    private void freshLine() {
        if (afterPrompt) {
            out.endLine();
            afterPrompt = false;
        }
    }

    private void write(StyledText text) {
        for (Span span : WordWrap.wrap(Controls.clean(text), size.columns()).spans()) {
            if (span.style() == Style.PLAIN || !type.showsColour()) {
                out.text(span.text());
            } else {
                out.text(Ansi.start(span.style()));
                out.text(span.text());
                out.text(Ansi.RESET);
            }
        }
    }
}

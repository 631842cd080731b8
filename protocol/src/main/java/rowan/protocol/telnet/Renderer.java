package rowan.protocol.telnet;

import io.netty.util.concurrent.FastThreadLocal;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.text.Ansi;
import rowan.protocol.text.Ascii;
import rowan.protocol.text.Colours;
import rowan.protocol.text.Controls;
import rowan.protocol.text.StyledText;
import rowan.protocol.text.WordWrap;

/**
 * Renders a message as bytes for one kind of terminal. Everyone in a room gets the same message, so each thread caches
 * its latest results.
 */
record Renderer(int width, Colours colours, boolean isUtf8) {
    private static final int CACHE_SIZE = 512;
    private static final int MAX_CACHED_BYTES = 2048;
    private static final FastThreadLocal<@Nullable Result[]> RECENT = new FastThreadLocal<>() {
        @Override
        protected @Nullable Result[] initialValue() {
            return new Result[CACHE_SIZE];
        }
    };

    private static final class Result {
        private final Output output;
        private final Renderer renderer;
        private final byte[] bytes;

        Result(Output output, Renderer renderer, byte[] bytes) {
            this.output = output;
            this.renderer = renderer;
            this.bytes = bytes;
        }
    }

    /** The result is shared, and must not be changed. UTF-8 never holds the byte IAC, so it needs no escaping. */
    @SuppressWarnings("ReferenceEquality") // Comparing the texts would cost what this saves.
    byte[] bytesOf(Output output) {
        @Nullable Result[] recent = RECENT.get();
        int slot = (System.identityHashCode(output) + hashCode()) & (CACHE_SIZE - 1);
        Result known = recent[slot];
        if (known != null && known.output == output && known.renderer.equals(this)) {
            return known.bytes;
        }
        byte[] bytes = output instanceof Output.Message message
                ? render(message.text(), message.purpose() != Output.Purpose.ART)
                : render(StyledText.of(((Output.Prompt) output).text()), true);
        if (bytes.length <= MAX_CACHED_BYTES) {
            recent[slot] = new Result(output, this, bytes);
        }
        return bytes;
    }

    private byte[] render(StyledText text, boolean wraps) {
        StyledText shown = Controls.clean(text);
        if (!isUtf8) {
            shown = Ascii.of(shown);
        }
        if (wraps) {
            shown = WordWrap.wrap(shown, width);
        }
        return Ansi.paint(shown, colours).replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8);
    }
}

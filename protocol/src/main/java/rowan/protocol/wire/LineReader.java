package rowan.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.Consumer;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.protocol.text.Controls;

/** Turns typed bytes into clean lines, for every transport. Bytes that are not UTF-8 become U+FFFD. */
public final class LineReader {
    private static final int DELETE = 0x7F;

    private final Consumer<Input> sink;
    private final int maxBytes;
    private final EscapeFilter escapes = new EscapeFilter();
    private byte[] line = new byte[64];
    private int length;
    private boolean tooLong;
    private boolean afterReturn;
    private boolean afterLineEnd;

    public LineReader(Consumer<Input> sink, Limits limits) {
        this.sink = sink;
        this.maxBytes = limits.of(Limit.LINE_BYTES);
    }

    /** Takes the next byte, from 0 to 255. */
    public void accept(int b) {
        boolean secondHalfOfLineEnd = afterReturn && (b == '\n' || b == 0);
        afterReturn = b == '\r';
        if (secondHalfOfLineEnd) {
            return;
        }
        afterLineEnd = b == '\r' || b == '\n';
        if (afterLineEnd) {
            endLine();
        } else if (!escapes.swallows(b)) {
            edit(b);
        }
    }

    /** Ends a WebSocket message, which ends its last line unless a line break just did. */
    public void endMessage() {
        if (!afterLineEnd) {
            endLine();
        }
        afterLineEnd = false;
        afterReturn = false;
    }

    /** Ends the stream. A last line needs no line break. */
    public void endStream() {
        if (!isEmpty()) {
            endLine();
        }
    }

    public boolean isEmpty() {
        return length == 0 && !tooLong;
    }

    /** Of the unfinished line, in bytes. */
    public int length() {
        return length;
    }

    public int byteAt(int index) {
        return line[index] & 0xFF;
    }

    public void eraseCodePoint() {
        if (length == 0) {
            return;
        }
        int lead = length - 1;
        while (lead > 0 && length - lead < 4 && (line[lead] & 0xC0) == 0x80) {
            lead--;
        }
        length = (line[lead] & 0xC0) == 0xC0 ? lead : length - 1;
    }

    public void eraseLine() {
        length = 0;
        tooLong = false;
        escapes.reset();
    }

    private void edit(int b) {
        if (b == '\b' || b == DELETE) {
            eraseCodePoint();
        } else if (b >= ' ' || b == '\t') {
            append(b);
        }
    }

    private void append(int b) {
        if (length == maxBytes) {
            tooLong = true;
            return;
        }
        if (length == line.length) {
            line = Arrays.copyOf(line, length * 2);
        }
        line[length++] = (byte) b;
    }

    private void endLine() {
        Input input =
                tooLong ? new Input.TooLong() : new Input.Line(Controls.clean(new String(line, 0, length, UTF_8)));
        eraseLine();
        sink.accept(input);
    }
}

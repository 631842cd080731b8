package rowan.bench;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import rowan.Problem;

/** The client's side of a WebSocket, plain or {@code rowan.v1}, for messages of under 126 bytes to the server. */
final class WebSocketWire implements Wire {
    private static final String UPGRADE = """
            GET /ws HTTP/1.1\r
            Host: 127.0.0.1\r
            Connection: Upgrade\r
            Upgrade: websocket\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: cm93YW4gYmVuY2ggYm90cw==\r
            """;
    private static final byte[] NOTHING = {};
    private static final byte[] LINE_START = Bytes.of("{\"type\":\"line\",\"text\":\"");
    private static final byte[] LINE_END = Bytes.of("\"}");
    private static final byte[] ASK_FOR_CHANGES = Bytes.of("{\"type\":\"data\",\"name\":\"Char.Items.Changes\"}");

    private static final int BLANK_LINE = 0x0D0A0D0A;
    private static final int WHOLE_TEXT = 0x81;
    private static final int PING = 0x89;
    private static final int PONG = 0x8A;
    private static final int MASKED = 0x80;
    private static final int MASK = 0x5A5A5A5A;
    private static final int TWO_BYTE_LENGTH = 126;
    private static final int EIGHT_BYTE_LENGTH = 127;
    private static final int MAX_FRAME_BYTES = 16 << 20;

    private enum State {
        RESPONSE,
        OPCODE,
        LENGTH,
        LONG_LENGTH,
        PAYLOAD
    }

    private interface Splitter {
        void read(byte[] bytes, int from, int to);
    }

    private final boolean isJson;
    private final Splitter splitter;
    private final ByteBuffer answers;

    /** What has come of a frame that did not fit in one read. */
    private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream(0);

    private State state = State.RESPONSE;
    private int lastFourBytes;
    private boolean isText;
    private int lengthBytesLeft;
    private long payloadBytes;
    private long payloadLeft;

    WebSocketWire(boolean isJson, Receiver receiver, ByteBuffer answers) {
        this.isJson = isJson;
        this.answers = answers;
        splitter = isJson
                ? new JsonSplitter(receiver)::read
                : new LineSplitter(receiver, LineSplitter.Options.IGNORED)::read;
    }

    @Override
    public void open() {
        answers.put(Bytes.of(UPGRADE + (isJson ? "Sec-WebSocket-Protocol: rowan.v1\r\n" : "") + "\r\n"));
    }

    @Override
    public boolean isOpen() {
        return state != State.RESPONSE;
    }

    @Override
    public void loggedIn() {
        if (isJson) {
            frame(answers, WHOLE_TEXT, NOTHING, ASK_FOR_CHANGES, NOTHING);
        }
    }

    /** No bot types a character that JSON must escape. */
    @Override
    public void write(byte[] line, ByteBuffer out) {
        frame(out, WHOLE_TEXT, isJson ? LINE_START : NOTHING, line, isJson ? LINE_END : NOTHING);
    }

    @Override
    public void read(byte[] bytes, int length) {
        int at = 0;
        while (at < length) {
            if (state == State.PAYLOAD) {
                int end = (int) Math.min(length, at + payloadLeft);
                payloadLeft -= end - at;
                if (isText) {
                    readText(bytes, at, end);
                }
                at = end;
                state = restOfFrame();
            } else {
                state = after(bytes[at++] & 0xFF);
            }
        }
    }

    private void readText(byte[] bytes, int from, int to) {
        if (to - from == payloadBytes) {
            splitter.read(bytes, from, to);
            return;
        }
        if (payloadBytes > MAX_FRAME_BYTES) {
            throw new Problem("The server sent a frame of more than " + MAX_FRAME_BYTES + " bytes.");
        }
        unfinished.write(bytes, from, to - from);
        if (payloadLeft == 0) {
            splitter.read(unfinished.toByteArray(), 0, unfinished.size());
            unfinished.reset();
        }
    }

    private State after(int next) {
        if (state == State.RESPONSE) {
            lastFourBytes = lastFourBytes << 8 | next;
            return lastFourBytes == BLANK_LINE ? State.OPCODE : state;
        }
        if (state == State.OPCODE) {
            isText = next == WHOLE_TEXT;
            if (next == PING) {
                // The server's pings are empty.
                frame(answers, PONG, NOTHING, NOTHING, NOTHING);
            }
            return State.LENGTH;
        }
        if (state == State.LENGTH) {
            lengthBytesLeft = next == TWO_BYTE_LENGTH ? 2 : next == EIGHT_BYTE_LENGTH ? 8 : 0;
            payloadBytes = lengthBytesLeft == 0 ? next : 0;
        } else {
            payloadBytes = payloadBytes << 8 | next;
            lengthBytesLeft--;
        }
        payloadLeft = payloadBytes;
        return restOfFrame();
    }

    private State restOfFrame() {
        return lengthBytesLeft > 0 ? State.LONG_LENGTH : payloadLeft > 0 ? State.PAYLOAD : State.OPCODE;
    }

    private static void frame(ByteBuffer out, int opcode, byte[] start, byte[] middle, byte[] end) {
        out.put((byte) opcode).put((byte) (MASKED | (start.length + middle.length + end.length)));
        out.putInt(MASK);
        mask(start, out);
        mask(middle, out);
        mask(end, out);
    }

    private static void mask(byte[] bytes, ByteBuffer out) {
        for (byte each : bytes) {
            out.put((byte) (each ^ MASK));
        }
    }
}

package rowan.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;

/** The client's side of a plain WebSocket, for lines of under 126 bytes. That protocol needs no pongs. */
final class WebSocketWire implements Wire {
    private static final byte[] UPGRADE = """
            GET /ws HTTP/1.1\r
            Host: 127.0.0.1\r
            Connection: Upgrade\r
            Upgrade: websocket\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: cm93YW4gYmVuY2ggYm90cw==\r
            \r
            """.getBytes(US_ASCII);
    private static final int BLANK_LINE = 0x0D0A0D0A;
    private static final int WHOLE_TEXT = 0x81;
    private static final int MASKED = 0x80;
    private static final int MASK = 0x5A5A5A5A;
    private static final int CONTROL = 0x08;
    private static final int TWO_BYTE_LENGTH = 126;
    private static final int EIGHT_BYTE_LENGTH = 127;

    private enum State {
        RESPONSE,
        OPCODE,
        LENGTH,
        LONG_LENGTH,
        PAYLOAD
    }

    private final LineSplitter lines;
    private State state = State.RESPONSE;
    private int lastFourBytes;
    private boolean isText;
    private int lengthBytesLeft;
    private long payloadLeft;

    WebSocketWire(LineSplitter lines) {
        this.lines = lines;
    }

    @Override
    public void open(ByteBuffer out) {
        out.put(UPGRADE);
    }

    @Override
    public boolean isOpen() {
        return state != State.RESPONSE;
    }

    @Override
    public void write(byte[] line, ByteBuffer out) {
        out.put((byte) WHOLE_TEXT).put((byte) (MASKED | line.length)).putInt(MASK);
        for (byte each : line) {
            out.put((byte) (each ^ MASK));
        }
    }

    @Override
    public void read(byte[] bytes, int length) {
        int at = 0;
        while (at < length) {
            if (state == State.PAYLOAD) {
                int end = (int) Math.min(length, at + payloadLeft);
                if (isText) {
                    lines.read(bytes, at, end);
                }
                payloadLeft -= end - at;
                at = end;
                state = restOfFrame();
            } else {
                state = after(bytes[at++] & 0xFF);
            }
        }
    }

    private State after(int next) {
        if (state == State.RESPONSE) {
            lastFourBytes = lastFourBytes << 8 | next;
            return lastFourBytes == BLANK_LINE ? State.OPCODE : state;
        }
        if (state == State.OPCODE) {
            isText = (next & CONTROL) == 0;
            return State.LENGTH;
        }
        if (state == State.LENGTH) {
            lengthBytesLeft = next == TWO_BYTE_LENGTH ? 2 : next == EIGHT_BYTE_LENGTH ? 8 : 0;
            payloadLeft = lengthBytesLeft == 0 ? next : 0;
        } else {
            payloadLeft = payloadLeft << 8 | next;
            lengthBytesLeft--;
        }
        return restOfFrame();
    }

    private State restOfFrame() {
        return lengthBytesLeft > 0 ? State.LONG_LENGTH : payloadLeft > 0 ? State.PAYLOAD : State.OPCODE;
    }
}

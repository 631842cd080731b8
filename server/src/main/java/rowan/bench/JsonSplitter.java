package rowan.bench;

/**
 * Cuts a {@code rowan.v1} message into lines and data messages without parsing it. It relies on the server's writing
 * {@code type} first and no spaces. No string can pass for a key, since its quotes are escaped.
 */
final class JsonSplitter {
    private static final byte[] TYPE = Bytes.of("{\"type\":\"");
    private static final byte[] MESSAGE = Bytes.of("message\"");
    private static final byte[] DATA = Bytes.of("data\",\"name\":\"");
    private static final byte[] SPAN = Bytes.of("{\"style\":\"");
    private static final byte[] TEXT = Bytes.of(",\"text\":\"");

    private final Receiver receiver;
    private final Head head = new Head();

    JsonSplitter(Receiver receiver) {
        this.receiver = receiver;
    }

    /** Takes one whole message. */
    void read(byte[] bytes, int from, int to) {
        int at = nextObject(bytes, from, to);
        while (at < to) {
            int type = at + TYPE.length;
            int end = nextObject(bytes, type, to);
            if (Bytes.hasAt(bytes, type, end, MESSAGE)) {
                readSpans(bytes, type, end);
            } else if (Bytes.hasAt(bytes, type, end, DATA)) {
                head.add(bytes, type + DATA.length, end);
                head.passAsData(receiver);
            }
            at = end;
        }
    }

    private static int nextObject(byte[] bytes, int from, int to) {
        return next(bytes, from, to, TYPE);
    }

    /** Where an object that begins so next occurs; or {@code to}. */
    private static int next(byte[] bytes, int from, int to, byte[] start) {
        for (int at = from; at < to - start.length; at++) {
            if (bytes[at] == '{' && bytes[at + 2] == start[2] && Bytes.hasAt(bytes, at, to, start)) {
                return at;
            }
        }
        return to;
    }

    private void readSpans(byte[] bytes, int from, int to) {
        for (int at = next(bytes, from, to, SPAN); at < to; at = next(bytes, at, to, SPAN)) {
            at = readText(bytes, Bytes.after(bytes, at + SPAN.length, to, TEXT), to);
        }
        head.passAsLine(receiver);
    }

    /** Returns where the string ends. Of the escapes, the server needs only those for a quote, \ and a line's end. */
    private int readText(byte[] bytes, int from, int to) {
        int start = from;
        int at = from;
        for (; at < to && bytes[at] != '"'; at++) {
            if (bytes[at] == '\\') {
                head.add(bytes, start, at);
                start = ++at;
                if (bytes[at] == 'n') {
                    head.passAsLine(receiver);
                    start++;
                }
            }
        }
        head.add(bytes, start, at);
        return at;
    }
}

package rowan.bench;

/** The start of the line or the data message that is arriving. The rest of it is dropped. */
final class Head {
    static final int BYTES = 128;

    private final byte[] bytes = new byte[BYTES];
    private int length;

    void add(byte[] source, int from, int to) {
        int count = Math.min(to - from, BYTES - length);
        System.arraycopy(source, from, bytes, length, count);
        length += count;
    }

    void clear() {
        length = 0;
    }

    void passAsLine(Receiver receiver) {
        if (length > 0) {
            receiver.line(bytes, length);
            length = 0;
        }
    }

    void passAsData(Receiver receiver) {
        receiver.data(bytes, length);
        length = 0;
    }
}

package rowan.protocol;

/** Receives what arrives on a {@link Link}, on that link's thread. */
public interface LinkListener {
    /** The link is ready for output. Called once, before all else but {@link #clientChanged}. */
    void opened();

    /** A line, possibly empty, free of control characters and escape sequences. */
    void line(String line);

    /** A line of more than {@link Limit#LINE_BYTES} was discarded whole. */
    void lineTooLong();

    /** A GMCP message. Its name may be in any case, and its body is unchecked text, possibly empty. */
    default void data(String name, String json) {}

    /** The client has reported its capabilities. Until then it is {@link Client#UNKNOWN}. */
    default void clientChanged(Client client) {}

    /**
     * No more lines will come: the peer closed its side, or the link is gone. Called last, once. The peer may still be
     * reading, so the listener closes the link when it has no more output.
     */
    void inputEnded();
}

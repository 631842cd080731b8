package rowan.bench;

/** Takes what the server sends. Each array holds at most the first {@link Head#BYTES} bytes, and is used again. */
interface Receiver {
    /** A line of text, without colours. Prompts and empty lines are left out. */
    void line(byte[] line, int length);

    /** A GMCP message: its name, and then whatever its protocol puts after that. */
    void data(byte[] message, int length);
}

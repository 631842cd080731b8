package rowan.bench;

/** What the bots pass for. */
public enum Client {
    /** Asks for text alone. */
    PLAIN(Transport.TELNET),
    /** Negotiates as Mudlet does. */
    GMCP(Transport.TELNET),
    /** Speaks {@code rowan.v1}, as the page does. */
    BROWSER(Transport.WEBSOCKET);

    private final Transport usualTransport;

    Client(Transport usualTransport) {
        this.usualTransport = usualTransport;
    }

    public Transport usualTransport() {
        return usualTransport;
    }

    boolean takesData() {
        return this != PLAIN;
    }
}

package rowan.bench;

/** How the bots connect. */
public enum Transport {
    TELNET,
    WEBSOCKET
}

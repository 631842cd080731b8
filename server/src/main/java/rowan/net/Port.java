package rowan.net;

import java.util.Locale;

/** The kinds of listening port. */
public enum Port {
    TELNET,
    HTTP,
    TELNET_TLS,
    HTTPS;

    public boolean isEncrypted() {
        return this == TELNET_TLS || this == HTTPS;
    }

    boolean isWeb() {
        return this == HTTP || this == HTTPS;
    }

    /** As flags spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String flag() {
        return "--" + label() + "-port";
    }
}

package rowan.protocol;

import java.util.Locale;

/** Each limit that an operator can set. A limit whose least value is 0 is switched off by 0. */
public enum Limit {
    LINE_BYTES(4096, 256, 8192, "The longest line that a player may send"),
    FRAME_BYTES(256 << 10, 16 << 10, 16 << 20, "The largest WebSocket frame"),
    SUBNEGOTIATION_BYTES(8192, 1024, 1 << 20, "The largest telnet subnegotiation or GMCP message"),
    QUEUED_LINES(1000, 1, 100_000, "Lines that one player may have waiting to run"),
    UNREAD_BYTES(1 << 20, 16 << 10, 1 << 30, "Output that one client may leave unread"),
    BUFFERED_MIB(32, 1, 1 << 20, "Memory for all waiting lines, unfinished frames and unread output"),
    CONNECTIONS(20_000, 1, 1_000_000, "Players connected"),
    CONNECTIONS_PER_ADDRESS(0, 0, 1_000_000, "Players connected from one address"),
    GUESTS_PER_ADDRESS(1000, 0, 1_000_000, "Connections from one address that have not logged in"),
    LOGIN_SECONDS(180, 1, 86_400, "The time to log in"),
    WAITING_LOGINS(2000, 2, 1_000_000, "Logins waiting for their password to be checked"),
    SIGN_UPS(60, 0, 1_000_000, "Sign-ups at once from one address"),
    GUESSES_PER_ACCOUNT(5, 1, 1_000_000, "Wrong passwords at once for one account from one address"),
    GUESSES_PER_ADDRESS(60, 0, 1_000_000, "Wrong passwords at once from one address"),
    WAIT_MS(500, 0, 60_000, "How long commands may wait before new logins are refused"),
    LETTERS(50, 1, 1000, "Letters in one player's box"),
    ALIASES(100, 1, 1000, "Aliases of one player");

    private final int standard;
    private final int least;
    private final int most;
    private final String meaning;

    Limit(int standard, int least, int most, String meaning) {
        this.standard = standard;
        this.least = least;
        this.most = most;
        this.meaning = meaning;
    }

    /** The default. */
    public int standard() {
        return standard;
    }

    public String description() {
        return meaning + " (default: " + standard + ")." + (least == 0 ? " 0 is no limit." : "");
    }

    /** As metrics spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String flag() {
        return "--max-" + label().replace('_', '-');
    }

    public boolean allows(long value) {
        return value >= least && value <= most;
    }

    public String range() {
        return "from " + least + " to " + most;
    }
}

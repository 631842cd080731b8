package rowan.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One simulated player. It matches replies to its commands, in order, and knows nothing of sockets. */
final class Bot {
    /** With this many commands unanswered a bot sends no more, and counts each one skipped as unanswered. */
    static final int MAX_WAITING = 16;

    private static final byte[] EXITS = "Exits: ".getBytes(US_ASCII);
    private static final byte[] TITLE = StandardWorld.TITLE_PREFIX.getBytes(US_ASCII);
    private static final byte[] YOU = "You ".getBytes(US_ASCII);

    /** Lines that start with "You" but are not replies: combat messages, and the line before a flee's room view. */
    private static final byte[][] NOT_REPLIES = Stream.of(
                    "You hit ", "You miss ", "You break away", "You are fully healed")
            .map(prefix -> prefix.getBytes(US_ASCII))
            .toArray(byte[][]::new);

    private final BotScript script;
    private final Step[] waiting = new Step[MAX_WAITING];
    private final long[] dueNanos = new long[MAX_WAITING];
    private int sent;
    private int settled;
    private @Nullable Tally tally;
    private boolean inWorld;
    private boolean wasRefused;
    private String lastLoginLine = "nothing";

    /** The title of the room view that is arriving. */
    private final byte[] title = new byte[LineSplitter.KEPT_BYTES];

    private int titleLength;

    Bot(BotScript script) {
        this.script = script;
    }

    String name() {
        return script.name();
    }

    /** True once the bot has been shown a room. */
    boolean isInWorld() {
        return inWorld;
    }

    /** The last line that the server sent during login. */
    String lastLoginLine() {
        return lastLoginLine;
    }

    /** Whether the server has refused the login as too busy, since the last call. */
    boolean takeRefusal() {
        boolean refused = wasRefused;
        wasRefused = false;
        return refused;
    }

    /** The command to send now, whether or not earlier ones have been answered; or null if too many have not. */
    @Nullable
    Step play(long due, Tally counts) {
        tally = counts;
        if (sent - settled == MAX_WAITING) {
            return null;
        }
        Step step = script.next();
        waiting[sent % MAX_WAITING] = step;
        dueNanos[sent++ % MAX_WAITING] = due;
        return step;
    }

    /** Stops waiting for replies. */
    void giveUp(long nowNanos) {
        for (; tally != null && settled < sent; settled++) {
            tally.note(name() + " got no reply to '" + waiting[settled % MAX_WAITING].command() + "'.");
            tally.unanswered(dueNanos[settled % MAX_WAITING], nowNanos);
        }
    }

    /** A reply is a room view, or a line that starts with "You". Other lines are about other players. */
    void onLine(byte[] line, int length, long nowNanos) {
        if (!inWorld) {
            lastLoginLine = new String(line, 0, length, US_ASCII);
            inWorld = begins(line, length, EXITS);
            wasRefused |= lastLoginLine.contains("too busy");
        } else if (titleLength > 0) {
            if (begins(line, length, EXITS)) {
                reply(title, titleLength, nowNanos);
                titleLength = 0;
            }
        } else if (begins(line, length, TITLE)) {
            System.arraycopy(line, 0, title, 0, length);
            titleLength = length;
        } else if (begins(line, length, EXITS) || (begins(line, length, YOU) && !isNotReply(line, length))) {
            reply(line, length, nowNanos);
        }
    }

    private void reply(byte[] line, int length, long nowNanos) {
        if (tally == null) {
            return;
        }
        if (settled == sent) {
            tally.surplus(name() + " was waiting for nothing, and got: " + new String(line, 0, length, US_ASCII));
            return;
        }
        int oldest = settled++ % MAX_WAITING;
        Step step = waiting[oldest];
        if (step.isAnsweredBy(line, length)) {
            tally.right(dueNanos[oldest], nowNanos);
        } else {
            tally.note(name() + " sent '" + step.command() + "', expected '" + step.reply() + "', and got: "
                    + new String(line, 0, length, US_ASCII));
            tally.wrong(dueNanos[oldest], nowNanos);
        }
    }

    private static boolean isNotReply(byte[] line, int length) {
        for (byte[] prefix : NOT_REPLIES) {
            if (begins(line, length, prefix)) {
                return true;
            }
        }
        return false;
    }

    private static boolean begins(byte[] line, int length, byte[] start) {
        return line[0] == start[0]
                && length >= start.length
                && Arrays.equals(line, 0, start.length, start, 0, start.length);
    }
}

package rowan.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One simulated player. It matches replies to its commands, in order, and knows nothing of sockets. */
final class Bot {
    /** With this many commands unanswered a bot sends no more, and counts each one skipped as unanswered. */
    static final int MAX_WAITING = 16;

    private static final byte[] EXITS = Bytes.of("Exits: ");
    private static final byte[] TITLE = Bytes.of(StandardWorld.TITLE_PREFIX);
    private static final byte[] YOU = Bytes.of("You ");
    private static final byte[] ROOM_INFO = Bytes.of("Room.Info");
    private static final byte[] NAME_KEY = Bytes.of("\"name\"");

    /** What a client that takes data must have been sent by the end of a run. */
    private static final List<byte[]> PANELS = Stream.of("Room.Info", "Char.Vitals", "Char.Status", "Char.Items.")
            .map(Bytes::of)
            .toList();

    /** Lines that start with "You" but are not replies: combat messages, and the line before a flee's room view. */
    private static final byte[][] NOT_REPLIES = Stream.of(
                    "You hit ", "You miss ", "You break away", "You are fully healed")
            .map(Bytes::of)
            .toArray(byte[][]::new);

    private final BotScript script;
    private final boolean takesData;
    private final Step[] waiting = new Step[MAX_WAITING];
    private final long[] dueNanos = new long[MAX_WAITING];
    private int sent;
    private int settled;
    private @Nullable Tally tally;
    private boolean inWorld;
    private boolean wasRefused;
    private String lastLoginLine = "nothing";

    /** The title of the room view that is arriving. */
    private final byte[] title = new byte[Head.BYTES];

    private int titleLength;

    /** The name in the latest Room.Info. */
    private final byte[] mappedRoom = new byte[Head.BYTES];

    private int mappedRoomLength;

    /** Whether the oldest command has had its view, and lacks only the Room.Info that goes with it. */
    private boolean awaitsRoomInfo;

    /** A bit for each of {@link #PANELS}. */
    private int panelsMissing;

    Bot(BotScript script, Client client) {
        this.script = script;
        takesData = client.takesData();
        panelsMissing = takesData ? (1 << PANELS.size()) - 1 : 0;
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

    /** From now on, what the bot reads is counted. */
    void begin(Tally counts) {
        tally = counts;
    }

    /** The command to send now, whether or not earlier ones have been answered; or null if too many have not. */
    @Nullable
    Step play(long due) {
        if (tally == null || sent - settled == MAX_WAITING) {
            return null;
        }
        Step step = script.next();
        if (step.saying() != Sayings.NONE) {
            tally.said(step.saying(), due);
        }
        waiting[sent % MAX_WAITING] = step;
        dueNanos[sent++ % MAX_WAITING] = due;
        return step;
    }

    /** Stops waiting for replies and data. */
    void giveUp(long nowNanos) {
        if (tally == null) {
            return;
        }
        if (awaitsRoomInfo) {
            failRoomInfo(tally, nowNanos);
        }
        for (; settled < sent; settled++) {
            tally.note(name() + " got no reply to '" + oldest().command() + "'.");
            tally.unanswered(dueNanos[settled % MAX_WAITING], nowNanos);
        }
        if (panelsMissing != 0) {
            byte[] panel = PANELS.get(Integer.numberOfTrailingZeros(panelsMissing));
            tally.note(name() + " never got a data message that begins " + Bytes.text(panel, panel.length));
        }
    }

    /** A reply is a room view, or a line that starts with "You". Other lines are about other players. */
    void onLine(byte[] line, int length, long nowNanos) {
        if (!inWorld) {
            lastLoginLine = Bytes.text(line, length);
            inWorld = Bytes.begins(line, length, EXITS);
            wasRefused |= lastLoginLine.contains("too busy");
        } else if (titleLength > 0) {
            if (Bytes.begins(line, length, EXITS)) {
                reply(title, titleLength, nowNanos);
                titleLength = 0;
            }
        } else if (Bytes.begins(line, length, TITLE)) {
            System.arraycopy(line, 0, title, 0, length);
            titleLength = length;
        } else if (Bytes.begins(line, length, EXITS)
                || (Bytes.begins(line, length, YOU) && !isNotReply(line, length))) {
            reply(line, length, nowNanos);
        } else if (tally != null && line[length - 1] == '"') {
            tally.heard(Sayings.numberIn(line, length), nowNanos);
        }
    }

    void onData(byte[] message, int length, long nowNanos) {
        for (int panel = 0; panelsMissing != 0 && panel < PANELS.size(); panel++) {
            if (Bytes.begins(message, length, PANELS.get(panel))) {
                panelsMissing &= ~(1 << panel);
            }
        }
        if (!Bytes.begins(message, length, ROOM_INFO)) {
            return;
        }
        int key = Bytes.after(message, ROOM_INFO.length, length, NAME_KEY);
        int start = Math.min(length, Bytes.find(message, key, length, (byte) '"') + 1);
        mappedRoomLength = Bytes.find(message, start, length, (byte) '"') - start;
        System.arraycopy(message, start, mappedRoom, 0, mappedRoomLength);
        if (tally != null && awaitsRoomInfo && oldest().isAnsweredBy(mappedRoom, mappedRoomLength)) {
            awaitsRoomInfo = false;
            tally.right(dueNanos[settled++ % MAX_WAITING], nowNanos);
        }
    }

    private void reply(byte[] line, int length, long nowNanos) {
        if (tally == null) {
            return;
        }
        if (awaitsRoomInfo) {
            failRoomInfo(tally, nowNanos);
        }
        if (settled == sent) {
            tally.surplus(name() + " was waiting for nothing, and got: " + Bytes.text(line, length));
            return;
        }
        Step step = oldest();
        if (!step.isAnsweredBy(line, length)) {
            tally.note(name() + " sent '" + step.command() + "', expected '" + step.reply() + "', and got: "
                    + Bytes.text(line, length));
            tally.wrong(dueNanos[settled++ % MAX_WAITING], nowNanos);
        } else if (takesData && step.isView() && !Arrays.equals(line, 0, length, mappedRoom, 0, mappedRoomLength)) {
            awaitsRoomInfo = true;
        } else {
            tally.right(dueNanos[settled++ % MAX_WAITING], nowNanos);
        }
    }

    private void failRoomInfo(Tally counts, long nowNanos) {
        awaitsRoomInfo = false;
        counts.note(name() + " sent '" + oldest().command() + "' and saw " + oldest().reply()
                + ", but its latest Room.Info names '" + Bytes.text(mappedRoom, mappedRoomLength) + "'.");
        counts.wrong(dueNanos[settled++ % MAX_WAITING], nowNanos);
    }

    private Step oldest() {
        return waiting[settled % MAX_WAITING];
    }

    private static boolean isNotReply(byte[] line, int length) {
        for (byte[] prefix : NOT_REPLIES) {
            if (Bytes.begins(line, length, prefix)) {
                return true;
            }
        }
        return false;
    }
}

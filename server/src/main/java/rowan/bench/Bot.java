package rowan.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One simulated player. It matches replies to its commands, in order, and knows nothing of sockets. */
abstract sealed class Bot permits ScriptedBot, RoamingBot {
    /** With this many commands unanswered a bot sends no more, and counts each one skipped as unanswered. */
    static final int MAX_WAITING = 16;

    static final byte[] EXITS = Bytes.of("Exits: ");

    /** The title of a room that cannot be seen. */
    static final byte[] DARKNESS = Bytes.of("Darkness");

    private static final int NAME_LETTERS = 4;
    private static final byte[] ROOM_INFO = Bytes.of("Room.Info");
    private static final byte[] NAME_KEY = Bytes.of("\"name\"");

    /** What a client that takes data must have been sent by the end of a run. */
    private static final List<byte[]> PANELS = Stream.of("Room.Info", "Char.Vitals", "Char.Status", "Char.Items.")
            .map(Bytes::of)
            .toList();

    private final String name;
    private final boolean takesData;
    private final Step[] waiting = new Step[MAX_WAITING];
    private final long[] dueNanos = new long[MAX_WAITING];
    private int sent;
    private int settled;
    private @Nullable Tally tally;
    private boolean inWorld;
    private boolean wasRefused;
    private String lastLoginLine = "nothing";

    /** The name in the latest Room.Info. */
    private final byte[] mappedRoom = new byte[Head.BYTES];

    private int mappedRoomLength;

    /** The title that the oldest command has shown, if it lacks only the Room.Info that goes with it. */
    private byte @Nullable [] unmappedTitle;

    /** A bit for each of {@link #PANELS}. */
    private int panelsMissing;

    Bot(int number, Client client) {
        name = name(number);
        takesData = client.takesData();
        panelsMissing = takesData ? (1 << PANELS.size()) - 1 : 0;
    }

    static String name(int number) {
        StringBuilder name = new StringBuilder("Bot");
        int rest = number;
        for (int i = 0; i < NAME_LETTERS; i++) {
            name.append((char) ('a' + rest % 26));
            rest /= 26;
        }
        return name.toString();
    }

    /** The key of the room that it takes itself to be in. */
    abstract String roomKey();

    abstract Step next();

    /** A line to send after each command; or null. */
    abstract byte @Nullable [] marker();

    /** Takes a line that came during play. */
    abstract void read(byte[] line, int length, long nowNanos, Tally counts);

    /** Whether a Room.Info with this name goes with a view that has this title. */
    boolean fits(byte[] title, byte[] room, int length) {
        return Arrays.equals(title, 0, title.length, room, 0, length);
    }

    final String name() {
        return name;
    }

    /** True once the bot has been shown a room. */
    final boolean isInWorld() {
        return inWorld;
    }

    /** The last line that the server sent during login. */
    final String lastLoginLine() {
        return lastLoginLine;
    }

    /** Whether the server has refused the login as too busy, since the last call. */
    final boolean takeRefusal() {
        boolean refused = wasRefused;
        wasRefused = false;
        return refused;
    }

    /** From now on, what the bot reads is counted. */
    final void begin(Tally counts) {
        tally = counts;
    }

    /** The command to send now, whether or not earlier ones have been answered; or null if too many have not. */
    final @Nullable Step play(long due) {
        if (tally == null || sent - settled == MAX_WAITING) {
            return null;
        }
        Step step = next();
        if (step.saying() != Sayings.NONE) {
            tally.said(step.saying(), due);
        }
        waiting[sent % MAX_WAITING] = step;
        dueNanos[sent++ % MAX_WAITING] = due;
        return step;
    }

    /** Stops waiting for replies and data. */
    final void giveUp(long nowNanos) {
        if (tally == null) {
            return;
        }
        failIfUnmapped(tally, nowNanos);
        while (settled < sent) {
            tally.note(name + " got no reply to '" + oldest().command() + "'.");
            tally.unanswered(settle(), nowNanos);
        }
        if (panelsMissing != 0) {
            byte[] panel = PANELS.get(Integer.numberOfTrailingZeros(panelsMissing));
            tally.note(name + " never got a data message that begins " + Bytes.text(panel, panel.length));
        }
    }

    final void onLine(byte[] line, int length, long nowNanos) {
        if (!inWorld) {
            lastLoginLine = Bytes.text(line, length);
            inWorld = Bytes.begins(line, length, EXITS) || Bytes.begins(line, length, DARKNESS);
            wasRefused |= lastLoginLine.contains("too busy");
        } else if (tally != null) {
            read(line, length, nowNanos, tally);
        }
    }

    final void onData(byte[] message, int length, long nowNanos) {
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
        if (tally != null && unmappedTitle != null && fits(unmappedTitle, mappedRoom, mappedRoomLength)) {
            unmappedTitle = null;
            tally.right(settle(), nowNanos);
        }
    }

    /** The command whose text is arriving; or null. */
    final @Nullable Step awaited() {
        int command = unmappedTitle == null ? settled : settled + 1;
        return command == sent ? null : waiting[command % MAX_WAITING];
    }

    /** The awaited command has had its text, with the title of the room that it showed, if any. */
    final void answered(byte @Nullable [] title, long nowNanos, Tally counts) {
        failIfUnmapped(counts, nowNanos);
        if (takesData && title != null && !fits(title, mappedRoom, mappedRoomLength)) {
            unmappedTitle = title;
        } else {
            counts.right(settle(), nowNanos);
        }
    }

    final void answeredWrongly(String got, long nowNanos, Tally counts) {
        failIfUnmapped(counts, nowNanos);
        if (settled == sent) {
            counts.surplus(name + " was waiting for nothing, and got: " + got);
            return;
        }
        counts.note(name + " sent '" + oldest().command() + "', expected '" + oldest().reply() + "', and got: " + got);
        counts.wrong(settle(), nowNanos);
    }

    private void failIfUnmapped(Tally counts, long nowNanos) {
        if (unmappedTitle != null) {
            counts.note(name + " sent '" + oldest().command() + "' and saw "
                    + Bytes.text(unmappedTitle, unmappedTitle.length) + ", but its latest Room.Info names '"
                    + Bytes.text(mappedRoom, mappedRoomLength) + "'.");
            unmappedTitle = null;
            counts.wrong(settle(), nowNanos);
        }
    }

    private Step oldest() {
        return waiting[settled % MAX_WAITING];
    }

    /** Returns when the oldest command was due, and stops waiting for it. */
    private long settle() {
        return dueNanos[settled++ % MAX_WAITING];
    }
}

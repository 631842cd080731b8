package rowan.bench;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A bot in the bundled world, where replies cannot be predicted. After each command it sends a marker, which its
 * session answers by itself, without a tick, once that command has ended. All that comes before is the reply.
 */
final class RoamingBot extends Bot {
    private static final byte[] MARKER = Bytes.of("oops");
    private static final byte[] MARKER_REPLY = Bytes.of("There is nothing to correct.");
    private static final byte[] YOU = Bytes.of("You ");
    private static final byte[] FAILED = Bytes.of("Something went wrong");
    private static final byte[] OUT_OF_ORDER = Bytes.of("That is out of order");

    private final RoamingWorld world;
    private final Roamer roamer;

    // What has come since the last marker.
    private boolean hasText;
    private boolean hasExpectedLine;
    private byte @Nullable [] title;
    private String failure = "";

    RoamingBot(int number, Client client, RoamingWorld world, Room start, SplittableRandom random) {
        super(number, client);
        this.world = world;
        roamer = new Roamer(number, world, start, random);
    }

    @Override
    String roomKey() {
        return roamer.room().key;
    }

    @Override
    Step next() {
        return roamer.next();
    }

    @Override
    byte[] marker() {
        return MARKER;
    }

    /** A light may come or go between the two. */
    @Override
    boolean fits(byte[] shown, byte[] room, int length) {
        return super.fits(shown, room, length)
                || Bytes.begins(shown, shown.length, DARKNESS)
                || Bytes.begins(room, length, DARKNESS);
    }

    @Override
    void read(byte[] line, int length, long nowNanos, Tally counts) {
        Step step = awaited();
        if (Bytes.begins(line, length, MARKER_REPLY)) {
            end(step, nowNanos, counts);
            return;
        }
        hasText |= step != null;
        roamer.notice(line, length);
        if (Bytes.begins(line, length, YOU)) {
            hasExpectedLine |= step != null && step.isAnsweredBy(line, length);
        } else if (Bytes.begins(line, length, FAILED) || Bytes.begins(line, length, OUT_OF_ORDER)) {
            failure = Bytes.text(line, length);
        } else if (line[length - 1] == '"') {
            counts.heard(Sayings.numberIn(line, length), nowNanos);
        } else if (line[length - 1] != '.') {
            byte[] shown = roamer.locate(step, line, length);
            title = step == null || shown == null ? title : shown;
        }
    }

    private void end(@Nullable Step step, long nowNanos, Tally counts) {
        if (step == null) {
            answeredWrongly("a second reply to its marker", nowNanos, counts);
            return;
        }
        boolean worked = switch (step.kind()) {
            case CERTAIN, WRITE -> hasExpectedLine;
            case VIEW, MOVE -> title != null;
            case OTHER -> hasText;
        };
        boolean isWrite = step.kind() == Step.Kind.WRITE || step.kind() == Step.Kind.MOVE;
        world.countAnswer(isWrite, worked);
        roamer.ended(step, worked);
        if (!failure.isEmpty()) {
            answeredWrongly(failure, nowNanos, counts);
        } else if (worked || (isWrite && hasText)) {
            answered(title, nowNanos, counts);
        } else {
            answeredWrongly(hasText ? "something else" : "nothing", nowNanos, counts);
        }
        hasText = false;
        hasExpectedLine = false;
        title = null;
        failure = "";
    }
}

package rowan.bench;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A command and the reply that shows that it has worked, as bytes. */
final class Step {
    enum Kind {
        /** Any other reply is wrong. */
        CERTAIN,
        /** The reply is a room view, with this title if it can be known. */
        VIEW,
        /** A write that a living world may refuse. */
        WRITE,
        /** The same for one that takes an exit. */
        MOVE,
        /** Any reply will do. */
        OTHER
    }

    private final Kind kind;
    private final byte[] command;
    private final byte[] reply;
    private final int saying;

    /** @param reply the room's title for a view, and otherwise how the reply begins */
    Step(Kind kind, String command, String reply) {
        this(kind, command, reply, Sayings.NONE);
    }

    Step(Kind kind, String command, String reply, int saying) {
        this.kind = kind;
        this.command = Bytes.of(command);
        this.reply = Bytes.of(reply);
        this.saying = saying;
    }

    static Step certain(String command, String reply) {
        return new Step(Kind.CERTAIN, command, reply);
    }

    static Step view(String command, String title) {
        return new Step(Kind.VIEW, command, title);
    }

    static Step write(String command, String reply) {
        return new Step(Kind.WRITE, command, reply);
    }

    Kind kind() {
        return kind;
    }

    /** Null unless it is a view. */
    byte @Nullable [] title() {
        return kind == Kind.VIEW ? reply : null;
    }

    /** Its number among the {@link Sayings}. */
    int saying() {
        return saying;
    }

    byte[] bytes() {
        return command;
    }

    String command() {
        return Bytes.text(command, command.length);
    }

    String reply() {
        return Bytes.text(reply, reply.length);
    }

    boolean isAnsweredBy(byte[] line, int length) {
        // One title may begin with another.
        return (kind == Kind.VIEW ? length == reply.length : length >= reply.length)
                && Arrays.equals(line, 0, reply.length, reply, 0, reply.length);
    }
}

package rowan.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;

/** A command and the reply that it must get, as bytes. */
final class Step {
    private final byte[] command;
    private final byte[] reply;
    private final boolean isView;
    private final int saying;

    /** @param reply the room's title for a view, and otherwise how the reply begins */
    Step(String command, String reply) {
        this(command, reply, Sayings.NONE);
    }

    Step(String command, String reply, int saying) {
        this.command = command.getBytes(US_ASCII);
        this.reply = reply.getBytes(US_ASCII);
        this.saying = saying;
        isView = reply.startsWith(StandardWorld.TITLE_PREFIX);
    }

    boolean isView() {
        return isView;
    }

    /** Its number among the {@link Sayings}. */
    int saying() {
        return saying;
    }

    byte[] bytes() {
        return command;
    }

    String command() {
        return new String(command, US_ASCII);
    }

    String reply() {
        return new String(reply, US_ASCII);
    }

    boolean isAnsweredBy(byte[] line, int length) {
        // One title may begin with another.
        return (isView ? length == reply.length : length >= reply.length)
                && Arrays.equals(line, 0, reply.length, reply, 0, reply.length);
    }
}

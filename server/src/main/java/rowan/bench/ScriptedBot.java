package rowan.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bot in the town, where every reply is known beforehand. */
final class ScriptedBot extends Bot {
    private static final byte[] TITLE = Bytes.of(StandardWorld.TITLE_PREFIX);
    private static final byte[] YOU = Bytes.of("You ");

    /** Lines that start with "You" but are not replies: combat messages, and the line before a flee's room view. */
    private static final byte[][] NOT_REPLIES =
            Bytes.all("You hit ", "You miss ", "You break away", "You are fully healed");

    private final BotScript script;

    /** The title of the room view that is arriving. */
    private final byte[] title = new byte[Head.BYTES];

    private int titleLength;

    ScriptedBot(BotScript script, Client client) {
        super(script.number(), client);
        this.script = script;
    }

    static List<ScriptedBot> of(List<BotScript> scripts, Client client) {
        return scripts.stream().map(script -> new ScriptedBot(script, client)).toList();
    }

    @Override
    String roomKey() {
        return "town/row" + script.room();
    }

    @Override
    Step next() {
        return script.next();
    }

    @Override
    byte @Nullable [] marker() {
        return null;
    }

    /** A reply is a room view, or a line that starts with "You". Other lines are about other players. */
    @Override
    void read(byte[] line, int length, long nowNanos, Tally counts) {
        if (titleLength > 0) {
            if (Bytes.begins(line, length, EXITS)) {
                reply(title, titleLength, nowNanos, counts);
                titleLength = 0;
            }
        } else if (Bytes.begins(line, length, TITLE)) {
            System.arraycopy(line, 0, title, 0, length);
            titleLength = length;
        } else if (Bytes.begins(line, length, EXITS)
                || (Bytes.begins(line, length, YOU) && !Bytes.beginsAny(line, length, NOT_REPLIES))) {
            reply(line, length, nowNanos, counts);
        } else {
            counts.heard(Sayings.numberIn(line, length), nowNanos);
        }
    }

    private void reply(byte[] line, int length, long nowNanos, Tally counts) {
        Step step = awaited();
        if (step != null && step.isAnsweredBy(line, length)) {
            answered(step.title(), nowNanos, counts);
        } else {
            answeredWrongly(Bytes.text(line, length), nowNanos, counts);
        }
    }
}

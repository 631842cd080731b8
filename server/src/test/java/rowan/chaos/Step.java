package rowan.chaos;

import java.util.ArrayList;
import java.util.List;

/** One command, all that the bots are told when it succeeds, and what it then changes in the tables. */
record Step(String bot, String command, List<Cue> cues, Facts change) {
    /** Part of a line that a bot is sent. */
    record Cue(String bot, String text) {}

    static Step of(String bot, String command, String answer, Facts change) {
        return new Step(bot, command, List.of(new Cue(bot, answer)), change);
    }

    Step telling(String listener, String text) {
        List<Cue> more = new ArrayList<>(cues);
        more.add(new Cue(listener, text));
        return new Step(bot, command, List.copyOf(more), change);
    }
}

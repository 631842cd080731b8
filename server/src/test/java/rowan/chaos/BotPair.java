package rowan.chaos;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A hall's two bots and their expected state. They send one command at a time, so at most one can be in doubt. */
final class BotPair {
    static final int OPENING_COINS = 1_000_000;

    private static final Pattern ACTION_MESSAGE =
            Pattern.compile("You (take|drop|give|buy|sell|ask|begin|change|accept|shake|attack|kill)\\b|gives you");
    private static final Pattern REFUSAL = Pattern.compile("so nothing happened|is out of order");
    private static final int MAX_THINKING_MS = 30;
    private static final int LINES_KEPT = 12;

    private final String hall;
    private final PairScript script;
    private final Tally tally;
    private final Random thinking;
    private final Map<String, Bot> bots = new ConcurrentHashMap<>();
    private final BlockingQueue<Bot.Line> heard = new LinkedBlockingQueue<>();
    private final Deque<String> lastLines = new ArrayDeque<>();
    /** The first is the step that is under way. */
    private final Deque<Step> steps = new ArrayDeque<>();
    /** The messages of that step that have not arrived yet. Empty between steps. */
    private final List<Step.Cue> awaited = new ArrayList<>();

    private Facts told = Facts.NONE;
    private volatile int answers;
    private volatile boolean halting;

    BotPair(String hall, boolean fights, long seed, Tally tally) {
        this.hall = hall;
        this.script = new PairScript(hall, fights, new Random(seed));
        this.thinking = new Random(seed);
        this.tally = tally;
        PairScript.GEMS.forEach(gem -> told = told.plus(hall + " holds a " + gem, 1));
        script.bots().forEach(bot -> told = told.plus(bot + " holds coins", OPENING_COINS));
        steps.add(Step.of(hall + "bob", "kneel", "You kneel", Facts.NONE));
    }

    String hall() {
        return hall;
    }

    Collection<Bot> bots() {
        return bots.values();
    }

    int answers() {
        return answers;
    }

    void logIn(int port, String login) {
        hangUp();
        heard.clear();
        script.bots().forEach(name -> bots.put(name, new Bot(name, port, login, heard)));
    }

    void hangUp() {
        bots().forEach(Bot::close);
    }

    /** Lets {@link #play} end after its step, or go on. */
    void setHalting(boolean halting) {
        this.halting = halting;
    }

    /** Until halted, or until both connections have closed. */
    void play() throws InterruptedException {
        while (!halting && bots().stream().allMatch(Bot::isConnected)) {
            if (steps.isEmpty()) {
                steps.addAll(script.next(told));
            }
            Step step = steps.element();
            awaited.addAll(step.cues());
            note(step.bot() + "> " + step.command());
            bots.get(step.bot()).type(step.command());
            while (!awaited.isEmpty()) {
                boolean isCutOff = bots().stream().noneMatch(Bot::isConnected);
                Bot.Line line = heard.poll(isCutOff ? 0 : 100, TimeUnit.MILLISECONDS);
                if (line != null) {
                    hear(line, step);
                } else if (isCutOff) {
                    return;
                }
            }
            Thread.sleep(thinking.nextInt(MAX_THINKING_MS));
        }
    }

    /** Adds an operator's change to the expected state. Only while halted. */
    void expect(Facts change) {
        told = told.plus(change);
    }

    /** Only while halted, with no fight or corpse left. Also settles the step that was in doubt. */
    void reconcile(Facts stored) {
        if (!awaited.isEmpty()) {
            Step step = steps.element();
            boolean wasToldOf = awaited.size() < step.cues().size();
            boolean wasFighting = awaited.stream().anyMatch(cue -> cue.text().equals("You kill"));
            awaited.clear();
            if (wasToldOf && wasFighting && stored.equals(told)) {
                // No blow lands while a restart has the player away. The step is typed again.
                tally.count("fights that a restart broke off");
            } else if (wasToldOf) {
                tally.count("commands cut off after a part of their answer");
                applyStep(step);
            } else if (!stored.equals(told) && stored.equals(told.plus(step.change()))) {
                tally.count("unanswered commands that had happened once");
                applyStep(step);
            } else {
                tally.count("unanswered commands that had not happened");
            }
        }
        if (!stored.equals(told)) {
            throw new Discrepancy("The tables differ from what the bots were told by "
                    + stored.minus(told).counts() + this);
        }
    }

    private void hear(Bot.Line line, Step step) throws InterruptedException {
        if (line.text().length() > 1) {
            note("    " + line.bot() + "| " + line.text());
        }
        if (awaited.removeIf(cue -> cue.bot().equals(line.bot()) && line.text().contains(cue.text()))) {
            if (awaited.isEmpty()) {
                tally.count("acknowledged commands");
                tally.count("acknowledged: " + step.command().split(" ", 2)[0]);
                applyStep(step);
                answers = answers + 1;
            }
        } else if (ACTION_MESSAGE.matcher(line.text()).find()) {
            throw new Discrepancy("A bot was told of a deed twice, or of one that it did not ask for." + this);
        } else if (REFUSAL.matcher(line.text()).find() && awaited.equals(step.cues())) {
            // The step is typed again. If it took effect despite the refusal, the next check fails.
            tally.count("refused: " + line.text().replaceFirst("^\\W+", "").split("[.,]", 2)[0]);
            awaited.clear();
            Thread.sleep(500);
        }
    }

    private void applyStep(Step step) {
        told = told.plus(step.change());
        steps.remove();
    }

    private synchronized void note(String line) {
        lastLines.add(line);
        if (lastLines.size() > LINES_KEPT) {
            lastLines.remove();
        }
    }

    @Override
    public synchronized String toString() {
        return "\nThe last lines in " + hall + ":\n" + String.join("\n", lastLines);
    }
}

package rowan.play;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import rowan.protocol.Link;
import rowan.protocol.Output;
import rowan.protocol.command.Command;
import rowan.protocol.command.Reading;
import rowan.session.Account;
import rowan.session.Session;

/**
 * Plays a few thousand commands as an entity that does not exist, and so changes nothing. The JVM compiles only code
 * that has run hundreds of times, which in a quiet game takes hours; until then each reply is several times slower.
 */
public final class Rehearsal implements Link {
    private static final List<String> LINES = List.of("look", "north", "say hello", "inventory", "take the lamp");
    private static final int ROUNDS = 300;
    private static final Account NOBODY = new Account(Long.MIN_VALUE + 1, "", Long.MIN_VALUE + 1);

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final Session session;
    private int typed;

    private Rehearsal(Game game) {
        Game unpaced = new Game(game.tick(), game.rules(), game.passwords(), 0);
        session = new Session(this, own -> {
            Playing playing = new Playing(unpaced, own, NOBODY);
            playing.join(Command.of(Reading.of("look")));
            return playing;
        });
    }

    /** Runs beside real play, on a thread that ends with it. */
    public static void start(Game game) {
        Thread thread = new Thread(new Rehearsal(game)::run, "rehearsal");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public String address() {
        return "rehearsal";
    }

    @Override
    public void send(List<Output> outputs) {
        if (outputs.get(outputs.size() - 1) instanceof Output.Prompt) {
            String line = LINES.get(typed % LINES.size());
            tasks.add(++typed < ROUNDS * LINES.size() ? () -> session.line(line) : session::inputEnded);
        }
    }

    @Override
    public void close() {}

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public void schedule(Duration delay, Runnable task) {
        tasks.add(task);
    }

    private void run() {
        try {
            for (Runnable task = session::opened; task != null; task = tasks.poll(5, TimeUnit.SECONDS)) {
                task.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

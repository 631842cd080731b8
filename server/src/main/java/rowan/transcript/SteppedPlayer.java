package rowan.transcript;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import rowan.protocol.Client;
import rowan.protocol.Link;
import rowan.protocol.Output;
import rowan.session.Session;

/** A connection to a {@link SteppedGame}, which keeps what it is shown as plain lines. */
public class SteppedPlayer implements Link {
    private final List<String> unread = new ArrayList<>();
    private final SteppedGame game;
    private final Session session;
    private boolean showsPrompts;

    public SteppedPlayer(SteppedGame game) {
        this.game = game;
        this.session = new Session(this, first -> {
            throw new IllegalStateException("a stepped player has no first screen");
        });
    }

    public Session session() {
        return session;
    }

    /** From now on its data is read among its lines, as "[Name] body". */
    public void takeData() {
        session.clientChanged(new Client(0, 0, false, true));
    }

    /** From now on its prompts are read among its lines, after "(prompt)". */
    public void showPrompts() {
        showsPrompts = true;
    }

    public void type(String line) {
        session.line(line);
    }

    public void dropLink() {
        session.inputEnded();
    }

    /** What has been shown since the last call. */
    public List<String> read() {
        List<String> lines = List.copyOf(unread);
        unread.clear();
        return lines;
    }

    @Override
    public String address() {
        return "test";
    }

    @Override
    public void send(List<Output> sent) {
        for (Output output : sent) {
            if (output instanceof Output.Message message) {
                unread.addAll(message.text().plain().lines().toList());
            } else if (output instanceof Output.Prompt prompt && showsPrompts) {
                unread.add("(prompt) " + prompt.text());
            } else if (output instanceof Output.Data data
                    && session.client().takesData()
                    // These describe the whole game, and change with every new verb or panel.
                    && !data.name().equals("Rowan.Game")
                    && !data.name().equals("Rowan.Gauges")
                    && !data.name().equals("Rowan.Verbs")
                    && !data.name().equals("Rowan.Panels")) {
                unread.add("[" + data.name() + "] " + data.json());
            }
        }
    }

    @Override
    public void close() {
        unread.add("(disconnected)");
    }

    @Override
    public void execute(Runnable task) {
        game.post(task);
    }

    @Override
    public void schedule(Duration delay, Runnable task) {
        game.post(task);
    }
}

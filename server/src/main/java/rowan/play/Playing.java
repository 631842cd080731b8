package rowan.play;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.command.Command;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Outcome;
import rowan.protocol.command.Reading;
import rowan.session.Account;
import rowan.session.Session;
import rowan.session.Stage;
import rowan.tick.Request;
import rowan.tick.Seat;

/** Carries one player's commands to the tick, one at a time, and shows what comes back. */
final class Playing implements Stage, Seat {
    private static final Output.Prompt PROMPT = new Output.Prompt("> ", false);

    private final Game game;
    private final Session session;
    private final Account account;
    private final Dialogue dialogue;
    private final Pace pace;
    private @Nullable Request awaited;

    Playing(Game game, Session session, Account account) {
        this.game = game;
        this.session = session;
        this.account = account;
        this.dialogue = new Dialogue(account.characterId(), game.rules(), session::tell);
        this.pace = new Pace(game.pace(), System::nanoTime);
    }

    void join(Command first) {
        session.become(this);
        session.onClose(() -> game.tick().accept(new Request.Leave(this)));
        send(new Request.Join(this, first));
    }

    @Override
    public boolean isReady() {
        return awaited == null;
    }

    @Override
    public Output.Prompt prompt() {
        return PROMPT;
    }

    @Override
    public void line(String line) {
        dialogue.hear(line);
        advance();
    }

    @Override
    public long actor() {
        return account.characterId();
    }

    @Override
    public void deliver(Delivery delivery) {
        session.post(() -> receive(delivery));
    }

    @Override
    public void evict() {
        session.post(() -> {
            session.tell(game.rules().get().wording().say("taken_over", Map.of()));
            session.close();
        });
    }

    private void receive(Delivery delivery) {
        delivery.messages().forEach(session::tell);
        delivery.signals().forEach(dialogue::notice);
        Outcome outcome = delivery.outcome();
        if (outcome == null) {
            return;
        }
        boolean wasJoining = awaited instanceof Request.Join;
        awaited = null;
        if (outcome instanceof Outcome.Ran ran
                ? ran.succeeded() && ran.reading().verb().equals("quit")
                : wasJoining) {
            session.close();
        } else if (!wasJoining) {
            dialogue.ended(outcome);
            advance();
        }
    }

    private void advance() {
        for (Command command = dialogue.next(); command != null; command = dialogue.next()) {
            Reading reading = command.readings().get(0);
            switch (reading.verb()) {
                case "help" -> session.tell(new Help(game.rules().get()).on(reading.text()));
                case "password" -> {
                    dialogue.abandon();
                    game.passwords().changePassword(session, account, () -> session.become(this));
                }
                default -> {
                    send(new Request.Act(this, command));
                    return;
                }
            }
        }
    }

    private void send(Request request) {
        awaited = request;
        Duration wait = pace.book();
        if (wait.isZero()) {
            game.tick().accept(request);
        } else {
            session.postAfter(wait, () -> game.tick().accept(request));
        }
    }
}

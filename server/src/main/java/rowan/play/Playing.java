package rowan.play;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.command.Command;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Outcome;
import rowan.protocol.command.Reading;
import rowan.rules.Event;
import rowan.rules.Verb;
import rowan.session.Account;
import rowan.session.Session;
import rowan.session.Stage;
import rowan.tick.PlayerHandle;
import rowan.tick.TickRequest;

/** Carries one player's commands to the tick, one at a time, and shows what comes back. */
final class Playing implements Stage {
    private final Game game;
    private final Session session;
    private final Account account;
    private final Dialogue dialogue;
    private final Pace pace;
    /** Apart from the player's own, so that what they did not type never uses up their allowance. */
    private final Pace chorePace;

    private final Presenter presenter;
    private final Body character;
    /** The character, or what it possesses. The tick reads it too. */
    private volatile Body body;

    private @Nullable TickRequest awaited;
    /** Whether what is awaited was not typed, and is no part of the dialogue. */
    private boolean isChore;

    private boolean isLookingUpHelp;

    private final class Body implements PlayerHandle {
        private final long actor;

        Body(long actor) {
            this.actor = actor;
        }

        @Override
        public long actor() {
            return actor;
        }

        @Override
        public Set<String> panels() {
            return equals(body) ? presenter.panels() : Set.of();
        }

        @Override
        public void deliver(Delivery delivery) {
            session.post(() -> receive(this, delivery));
        }

        @Override
        public void inform(Delivery delivery) {
            session.postDeferred(() -> receive(this, delivery));
        }

        @Override
        public void evict() {
            if (equals(character)) {
                session.post(() -> {
                    session.tell(game.rules().get().wording().say("taken_over", Map.of()));
                    session.close("You have logged in from somewhere else.");
                });
            }
        }
    }

    Playing(Game game, Session session, Account account) {
        this.game = game;
        this.session = session;
        this.account = account;
        this.dialogue = new Dialogue(account.characterId(), game.rules(), session::tell);
        this.pace = new Pace(game.pace(), System::nanoTime);
        this.chorePace = new Pace(game.pace(), System::nanoTime);
        this.presenter = new Presenter(session, game.rules());
        this.character = new Body(account.characterId());
        this.body = character;
    }

    void join(Command first) {
        session.become(this);
        session.onClose(() -> {
            inhabit(character);
            game.tick().accept(new TickRequest.Leave(character));
        });
        send(new TickRequest.Join(character, first));
    }

    @Override
    public boolean isReady() {
        return awaited == null && !isLookingUpHelp;
    }

    @Override
    public Output.Prompt prompt() {
        return presenter.prompt();
    }

    @Override
    public void line(String line) {
        if (!presenter.pager().takes(line)) {
            dialogue.hear(line);
            advance();
        }
    }

    @Override
    public void data(String name, String json) {
        presenter.hear(name, json);
    }

    @Override
    public void idle() {
        doChore(presenter.idleChore());
    }

    private void receive(Body seat, Delivery delivery) {
        presenter.show(delivery);
        followUp(seat, delivery);
        if (isReady()) {
            doChore(presenter.urgentChore());
        }
    }

    private void followUp(Body seat, Delivery delivery) {
        boolean wasChore = isChore;
        TickRequest ended = awaited;
        Outcome outcome = delivery.outcome();
        boolean hasEnded = outcome != null && ended != null && ended.player().equals(seat);
        if (hasEnded) {
            awaited = null;
        }
        delivery.signals().forEach(this::notice);
        if (outcome == null || !hasEnded) {
            return;
        }
        boolean wasLoggingIn = ended instanceof TickRequest.Join && seat.equals(character);
        if (outcome instanceof Outcome.Ran ran
                && ran.succeeded()
                && ran.reading().verb().equals("quit")) {
            session.close("You have left the game.");
            return;
        }
        if (wasLoggingIn && !(outcome instanceof Outcome.Ran)) {
            session.hangUp();
            return;
        }
        if (ended instanceof TickRequest.Act && !wasChore) {
            dialogue.ended(outcome);
        } else if (wasLoggingIn) {
            presenter.entered();
            game.accountActions().entered(session, account);
        }
        advance();
    }

    private void notice(Delivery.Signal signal) {
        if (signal.kind().equals("possessed") && signal.values().get(Event.OBJECT) instanceof Long other) {
            inhabit(new Body(other));
            send(new TickRequest.Join(body, Command.of(Reading.of("look"))));
        } else if (signal.kind().equals("returned")) {
            inhabit(character);
        } else if (signal.kind().equals("errand") && signal.values().get(Event.DETAIL) instanceof String errand) {
            visitDesk(errand, signal.values());
        } else if (signal.kind().equals("disconnected")) {
            dialogue.abandon();
            session.close("You have been disconnected.");
        } else {
            dialogue.notice(signal);
        }
    }

    private void visitDesk(String errand, Map<String, Object> values) {
        dialogue.abandon();
        game.accountActions().serve(errand, values, session, account, () -> session.become(this));
    }

    private void inhabit(Body next) {
        if (!body.equals(character)) {
            game.tick().accept(new TickRequest.Leave(body));
            // What the lost body was doing will never be answered.
            if (awaited != null && awaited.player().equals(body)) {
                awaited = null;
                dialogue.abandon();
            }
        }
        body = next;
        presenter.bodyChanged();
        dialogue.becomes(next.actor());
    }

    private void advance() {
        while (isReady()) {
            Command command = dialogue.next();
            if (command == null) {
                return;
            }
            Reading reading = command.readings().get(0);
            Verb verb = game.rules().get().verb(reading.verb());
            switch (reading.verb()) {
                case "help" -> help(reading.text());
                case "credits" -> help("credits");
                case "password" -> visitDesk("password", Map.of());
                default -> send(new TickRequest.Act(verb != null && verb.asCharacter() ? character : body, command));
            }
        }
    }

    private void help(String topic) {
        isLookingUpHelp = true;
        Runnable answer = () -> {
            isLookingUpHelp = false;
            presenter.pager().show(new Help(game.rules().get(), presenter.isStaff()).on(topic));
        };
        // A search takes time from a network thread, so it is paced like any command.
        Duration wait = pace.book();
        if (wait.isZero()) {
            answer.run();
        } else {
            session.postAfter(wait, () -> {
                answer.run();
                advance();
            });
        }
    }

    private void doChore(@Nullable Reading chore) {
        if (chore != null) {
            send(new TickRequest.Act(body, Command.of(chore)), true);
        }
    }

    private void send(TickRequest request) {
        send(request, false);
    }

    private void send(TickRequest request, boolean asChore) {
        awaited = request;
        isChore = asChore;
        Duration wait = (asChore ? chorePace : pace).book();
        if (wait.isZero()) {
            game.tick().accept(request);
        } else {
            session.postAfter(wait, () -> game.tick().accept(request));
        }
    }
}

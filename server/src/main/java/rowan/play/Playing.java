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
import rowan.tick.Request;
import rowan.tick.Seat;

/** Carries one player's commands to the tick, one at a time, and shows what comes back. */
final class Playing implements Stage {
    private static final Output.Prompt PROMPT = new Output.Prompt("> ", false);
    private static final Set<String> EVERY_PANEL =
            Set.of("vitals", "status", "inventory", "contents", "room", "field", "quests");

    private final Game game;
    private final Session session;
    private final Account account;
    private final Dialogue dialogue;
    private final Pace pace;
    private final Feed feed = new Feed();
    private final Body character;
    /** The character, or what it possesses. */
    private Body body;

    private @Nullable Request awaited;
    /** Whether what is awaited is for the panels, and no part of the dialogue. */
    private boolean isFetching;

    private boolean takesData;

    private final class Body implements Seat {
        private final long actor;
        private volatile Set<String> panels = Set.of();

        Body(long actor) {
            this.actor = actor;
        }

        @Override
        public long actor() {
            return actor;
        }

        @Override
        public Set<String> panels() {
            return panels;
        }

        @Override
        public void deliver(Delivery delivery) {
            session.post(() -> receive(this, delivery));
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
        this.character = new Body(account.characterId());
        this.body = character;
    }

    void join(Command first) {
        session.become(this);
        session.onClose(() -> {
            inhabit(character);
            game.tick().accept(new Request.Leave(character));
        });
        takesData = session.client().takesData();
        choosePanels();
        send(new Request.Join(character, first));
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
    public void data(String name, String json) {
        feed.hear(name, json);
    }

    @Override
    public void idle() {
        if (takesData != session.client().takesData()) {
            takesData = !takesData;
            choosePanels();
            if (takesData) {
                feed.startAfresh();
                sendVerbs();
            }
        }
        Reading fetch = feed.nextFetch();
        if (fetch != null && !body.panels.isEmpty()) {
            send(new Request.Act(body, Command.of(fetch)));
            isFetching = true;
        }
    }

    private void choosePanels() {
        body.panels = takesData ? EVERY_PANEL : Set.of();
    }

    private void sendVerbs() {
        if (takesData) {
            session.send(Completions.of(game.rules().get()));
        }
    }

    private void show(Output output) {
        if (!(output instanceof Output.Data data) || (takesData && feed.isNews(data))) {
            session.send(output);
        }
    }

    private void receive(Body seat, Delivery delivery) {
        delivery.outputs().forEach(this::show);
        boolean wasFetching = isFetching;
        Request ended = awaited;
        Outcome outcome = delivery.outcome();
        boolean hasEnded = outcome != null && ended != null && ended.seat().equals(seat);
        if (hasEnded) {
            awaited = null;
        }
        delivery.signals().forEach(this::notice);
        if (outcome == null || !hasEnded) {
            return;
        }
        boolean wasLoggingIn = ended instanceof Request.Join && seat.equals(character);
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
        if (ended instanceof Request.Act && !wasFetching) {
            dialogue.ended(outcome);
        } else if (wasLoggingIn) {
            sendVerbs();
            game.desk().entered(session, account);
        }
        advance();
    }

    private void notice(Delivery.Signal signal) {
        if (signal.kind().equals("possessed") && signal.values().get(Event.OBJECT) instanceof Long other) {
            inhabit(new Body(other));
            send(new Request.Join(body, Command.of(Reading.of("look"))));
        } else if (signal.kind().equals("returned")) {
            inhabit(character);
            feed.refresh();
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
        game.desk().serve(errand, values, session, account, () -> session.become(this));
    }

    private void inhabit(Body next) {
        if (!body.equals(character)) {
            game.tick().accept(new Request.Leave(body));
            // What the lost body was doing will never be answered.
            if (awaited != null && awaited.seat().equals(body)) {
                awaited = null;
                dialogue.abandon();
            }
        }
        body.panels = Set.of();
        body = next;
        choosePanels();
        dialogue.becomes(next.actor());
    }

    private void advance() {
        while (awaited == null) {
            Command command = dialogue.next();
            if (command == null) {
                return;
            }
            Reading reading = command.readings().get(0);
            Verb verb = game.rules().get().verb(reading.verb());
            switch (reading.verb()) {
                case "help" -> session.tell(new Help(game.rules().get()).on(reading.text()));
                case "password" -> visitDesk("password", Map.of());
                default -> send(new Request.Act(verb != null && verb.asCharacter() ? character : body, command));
            }
        }
    }

    private void send(Request request) {
        awaited = request;
        isFetching = false;
        Duration wait = pace.book();
        if (wait.isZero()) {
            game.tick().accept(request);
        } else {
            session.postAfter(wait, () -> game.tick().accept(request));
        }
    }
}

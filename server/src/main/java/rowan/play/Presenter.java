package rowan.play;

import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Reading;
import rowan.rulebook.Rulebook;
import rowan.session.Session;

/** Shows one player what the tick delivers, as their settings and their client would have it. */
final class Presenter {
    private static final Output.Prompt PLAIN_PROMPT = new Output.Prompt("> ", false);
    private static final Set<String> EVERY_PANEL =
            Set.of("vitals", "status", "inventory", "contents", "room", "field", "quests");

    private final Session session;
    private final Supplier<Rulebook> rules;
    private final PanelState feed = new PanelState();
    private final Gauges gauges = new Gauges();
    private final Pager pager;
    private Settings settings = Settings.NONE;
    private volatile Set<String> panels = Set.of();
    private boolean takesData;
    private boolean isFighting;
    private boolean areGaugesStale;
    private boolean owesScreenReaderChoice;

    Presenter(Session session, Supplier<Rulebook> rules) {
        this.session = session;
        this.rules = rules;
        this.pager = new Pager(session);
        this.takesData = session.client().takesData();
        this.owesScreenReaderChoice = Boolean.TRUE.equals(session.layout().screenReader());
        this.panels = panelsNeeded();
    }

    /** Any thread. */
    Set<String> panels() {
        return panels;
    }

    Pager pager() {
        return pager;
    }

    boolean isStaff() {
        return settings.isStaff();
    }

    Output.Prompt prompt() {
        String text;
        if (pager.linesLeft() > 0) {
            text = say("pager_prompt", Map.of("count", pager.linesLeft()));
        } else if (settings.prompt() != null) {
            text = gauges.fill(settings.prompt());
        } else {
            text = isFighting ? say("fight_prompt", gauges.values()) : "";
        }
        return text.isEmpty() ? PLAIN_PROMPT : new Output.Prompt(text + " ", false);
    }

    /** Settings come first, so that they hold for the text that comes with them. */
    void show(Delivery delivery) {
        boolean wasFighting = isFighting;
        for (Delivery.Signal signal : delivery.signals()) {
            if (signal.kind().equals("settings_known")) {
                adopt(Settings.from(signal.values()));
            } else if (signal.kind().equals("fight_began")) {
                isFighting = true;
            }
        }
        delivery.outputs().forEach(this::show);
        Set<String> needed = panelsNeeded();
        areGaugesStale |= panels.isEmpty() && !needed.isEmpty();
        panels = needed;
        if (wasFighting && !isFighting) {
            session.promptAgain();
        }
    }

    /** The player is in the world. */
    void entered() {
        if (takesData) {
            session.send(Completions.of(rules.get(), isStaff()));
        }
    }

    /** The player has gone into another body, or come back. */
    void bodyChanged() {
        isFighting = false;
        areGaugesStale = !panels.isEmpty();
    }

    void hear(String name, String json) {
        if (session.client().takesData()) {
            feed.hear(name, json);
        }
    }

    /** An action that must run, unseen, before the next prompt. */
    @Nullable
    Reading urgentChore() {
        if (owesScreenReaderChoice) {
            owesScreenReaderChoice = false;
            return Reading.of("keep_screen_reader", "on", "");
        }
        if (areGaugesStale) {
            areGaugesStale = false;
            feed.refresh();
            return feed.nextFetch();
        }
        return null;
    }

    /** An action to run, unseen, while the player has nothing else to do. */
    @Nullable
    Reading idleChore() {
        if (takesData != session.client().takesData()) {
            takesData = !takesData;
            panels = panelsNeeded();
            if (takesData) {
                feed.startAfresh();
                entered();
            }
        }
        return feed.nextFetch();
    }

    private void adopt(Settings saved) {
        settings = saved;
        session.useLayout(owesScreenReaderChoice ? saved.layout().forScreenReader() : saved.layout());
    }

    private void show(Output output) {
        if (output instanceof Output.Data data) {
            gauges.read(data);
            if (data.name().equals("Char.Status")) {
                isFighting = gauges.hasFoe();
            }
            if (takesData && feed.isNews(data)) {
                session.send(data);
            }
        } else if (output instanceof Output.Message message && message.purpose() == Output.Purpose.READING) {
            pager.show(message.text());
        } else {
            session.send(output);
        }
    }

    private Set<String> panelsNeeded() {
        if (takesData) {
            return EVERY_PANEL;
        }
        String prompt = settings.prompt();
        return isFighting || (prompt != null && Gauges.hasBlanks(prompt)) ? Gauges.PANELS : Set.of();
    }

    private String say(String message, Map<String, Object> values) {
        return rules.get().wording().say(message, values).plain().strip();
    }
}

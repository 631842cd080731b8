package rowan.tick;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import rowan.narration.EntityName;
import rowan.narration.Narrator;
import rowan.protocol.Output;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Outcome;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;

/** One tick's output for each player, gathered so that each connection is written to once. */
final class Outbox {
    /** The kind of a row that is a GMCP message for its audience: its detail is the name, and its text the body. */
    static final String DATA = "data";

    private final Map<Long, Envelope> envelopes = new LinkedHashMap<>();

    private static final class Envelope {
        private final List<Output> outputs = new ArrayList<>(2);
        private final List<Delivery.Signal> signals = new ArrayList<>(0);
        private final List<Integer> positions = new ArrayList<>(2);
        private @Nullable Outcome outcome;

        void insert(int position, Output output) {
            int at = outputs.size();
            while (at > 0 && positions.get(at - 1) > position) {
                at--;
            }
            outputs.add(at, output);
            positions.add(at, position);
        }
    }

    Outbox(
            Rulebook rules,
            List<Event> events,
            NarrationOrder narrationOrder,
            SpeechLimits limits,
            Map<Long, EntityName> names) {
        for (Event event : events) {
            limits.forEachForm(event, (form, isFor) -> {
                BiConsumer<Long, Output> tell = (viewer, output) -> {
                    if (isFor.test(viewer)) {
                        envelope(viewer).insert(narrationOrder.positionOf(event, viewer), output);
                    }
                };
                if (form.kind().equals(DATA)) {
                    post(form, tell);
                } else {
                    new Narrator(rules.wording(), names, tell).narrate(form);
                }
            });
            Long actor = event.actor();
            if (actor != null && rules.isSignal(event)) {
                envelope(actor).signals.add(new Delivery.Signal(event.kind(), Map.copyOf(event.values())));
            }
        }
    }

    void end(long actor, Outcome outcome) {
        envelope(actor).outcome = outcome;
    }

    /** Those who are waiting for an answer come first. */
    void deliver(Map<Long, PlayerHandle> players) {
        send(players, true, PlayerHandle::deliver);
        send(players, false, PlayerHandle::inform);
    }

    private void send(Map<Long, PlayerHandle> players, boolean answers, BiConsumer<PlayerHandle, Delivery> how) {
        envelopes.forEach((actor, envelope) -> {
            PlayerHandle player = (envelope.outcome != null) == answers ? players.get(actor) : null;
            if (player != null) {
                how.accept(player, new Delivery(envelope.outputs, envelope.signals, envelope.outcome));
            }
        });
    }

    private static void post(Event data, BiConsumer<Long, Output> tell) {
        String name = data.text(Event.DETAIL);
        String json = data.text(Event.TEXT);
        if (name != null && json != null) {
            Output output = new Output.Data(name, json);
            data.audience().forEach(viewer -> tell.accept(viewer, output));
        }
    }

    private Envelope envelope(long actor) {
        return envelopes.computeIfAbsent(actor, any -> new Envelope());
    }
}

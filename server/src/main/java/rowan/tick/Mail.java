package rowan.tick;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rowan.narration.Name;
import rowan.narration.Narrator;
import rowan.protocol.Output;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Outcome;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;

/** What one tick has for each player, gathered so that each connection is written to once. */
final class Mail {
    /** The kind of a row that is a GMCP message for its audience: its detail is the name, and its text the body. */
    static final String DATA = "data";

    private final Map<Long, Envelope> envelopes = new LinkedHashMap<>();

    private static final class Envelope {
        private final List<Output> outputs = new ArrayList<>(2);
        private final List<Delivery.Signal> signals = new ArrayList<>(0);
        private @Nullable Outcome outcome;
    }

    Mail(Rulebook rules, List<Event> events, Map<Long, Name> names) {
        Narrator narrator = new Narrator(
                rules.wording(),
                names,
                (viewer, output) -> envelope(viewer).outputs.add(output));
        for (Event event : events) {
            if (event.kind().equals(DATA)) {
                post(event);
                continue;
            }
            narrator.narrate(event);
            Long actor = event.actor();
            if (actor != null && rules.isSignal(event)) {
                envelope(actor).signals.add(new Delivery.Signal(event.kind(), Map.copyOf(event.values())));
            }
        }
    }

    void end(long actor, Outcome outcome) {
        envelope(actor).outcome = outcome;
    }

    void deliver(Map<Long, Seat> seats) {
        envelopes.forEach((actor, envelope) -> {
            Seat seat = seats.get(actor);
            if (seat != null) {
                seat.deliver(new Delivery(envelope.outputs, envelope.signals, envelope.outcome));
            }
        });
    }

    private void post(Event data) {
        String name = data.text(Event.DETAIL);
        String json = data.text(Event.TEXT);
        if (name != null && json != null) {
            Output output = new Output.Data(name, json);
            data.audience().forEach(viewer -> envelope(viewer).outputs.add(output));
        }
    }

    private Envelope envelope(long actor) {
        return envelopes.computeIfAbsent(actor, any -> new Envelope());
    }
}

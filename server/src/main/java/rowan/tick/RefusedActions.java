package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rowan.rules.Event;

/**
 * Pairs actions with their refusals for cleanup systems, which read them as the kind {@code refused:VERB}. Such a row is
 * the action, with the name of the refusal as its {@code detail}.
 */
final class RefusedActions {
    private record Subject(@Nullable Long actor, @Nullable Long object) {
        static Subject of(Event row) {
            return new Subject(row.actor(), row.entity(Event.OBJECT));
        }

        Subject withAnyObject() {
            return new Subject(actor, null);
        }
    }

    private RefusedActions() {}

    /** A command with several objects is several actions. A refusal that names one object applies only to that one. */
    static List<Event> among(List<Event> batch, List<Event> rows, Predicate<Event> isRefusal) {
        List<Event> refusals = rows.stream().filter(isRefusal).toList();
        if (refusals.isEmpty()) {
            return List.of();
        }
        Set<Subject> asked = batch.stream().map(Subject::of).collect(Collectors.toSet());
        Map<Subject, String> reasons = new HashMap<>();
        for (Event refusal : refusals) {
            Subject subject = Subject.of(refusal);
            reasons.putIfAbsent(asked.contains(subject) ? subject : subject.withAnyObject(), refusal.kind());
        }
        List<Event> refused = new ArrayList<>();
        for (Event action : batch) {
            Subject subject = Subject.of(action);
            String reason = reasons.getOrDefault(subject, reasons.get(subject.withAnyObject()));
            if (reason != null) {
                refused.add(new Event("refused:" + action.kind(), action.values()).with(Event.DETAIL, reason));
            }
        }
        return refused;
    }
}

package rowan.rules;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;

/**
 * One folder under {@code rowan/game}, as its {@code feature.yaml} describes it.
 *
 * @param title the heading of its verbs in the help
 * @param refusals messages to the actor that mean the action failed
 * @param signals the kinds of event that go to the actor's session as data
 * @param topics help pages that belong to no verb
 */
public record Feature(
        String title,
        List<Verb> verbs,
        List<GameSystem> systems,
        Map<String, Message> messages,
        Map<String, String> refusals,
        List<String> signals,
        Map<String, String> topics) {

    public Feature withSystems(List<GameSystem> others) {
        return new Feature(title, verbs, others, messages, refusals, signals, topics);
    }

    /** The templates for one kind of event. A role with an empty template is told nothing of its own. */
    public record Message(String actor, String target, String others, Output.@Nullable Purpose purpose) {}
}

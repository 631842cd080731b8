package rowan.rules;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;

/**
 * The rules of one module, or of one kind that content defines.
 *
 * @param title the heading of its verbs in the help
 * @param refusals messages to the actor that mean the action failed
 * @param topics help pages that belong to no verb
 * @param verbsFrom a query for the columns of a {@link ContentPattern}, run whenever content changes; or empty
 * @param contentPatterns the rows that such queries have given
 */
public record RuleSet(
        String title,
        List<Verb> verbs,
        List<GameSystem> systems,
        Map<String, Message> messages,
        Map<String, String> refusals,
        SessionRules session,
        Map<String, String> topics,
        String verbsFrom,
        List<ContentPattern> contentPatterns) {

    public RuleSet(
            String title,
            List<Verb> verbs,
            List<GameSystem> systems,
            Map<String, Message> messages,
            Map<String, String> refusals,
            Map<String, String> topics) {
        this(title, verbs, systems, messages, refusals, SessionRules.NONE, topics, "", List.of());
    }

    public RuleSet withSystems(List<GameSystem> others) {
        return new RuleSet(title, verbs, others, messages, refusals, session, topics, verbsFrom, contentPatterns);
    }

    public RuleSet withVerbs(List<Verb> others) {
        return new RuleSet(title, others, systems, messages, refusals, session, topics, verbsFrom, contentPatterns);
    }

    public RuleSet withVerbsFrom(String query) {
        return new RuleSet(title, verbs, systems, messages, refusals, session, topics, query, contentPatterns);
    }

    public RuleSet withPatterns(List<ContentPattern> patterns) {
        return new RuleSet(title, verbs, systems, messages, refusals, session, topics, verbsFrom, patterns);
    }

    public RuleSet withTopics(Map<String, String> others) {
        return new RuleSet(title, verbs, systems, messages, refusals, session, others, verbsFrom, contentPatterns);
    }

    public RuleSet withoutWording() {
        return new RuleSet(title, verbs, systems, Map.of(), Map.of(), session, topics, verbsFrom, contentPatterns);
    }

    /** The templates for one kind of event. A role with an empty template is told nothing of its own. */
    public record Message(
            String actor,
            String target,
            String others,
            Output.@Nullable Purpose purpose,
            @Nullable Perceived perception) {
        public Message(String actor, String target, String others, Output.@Nullable Purpose purpose) {
            this(actor, target, others, purpose, null);
        }
    }
}

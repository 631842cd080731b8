package rowan.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import rowan.narration.English;
import rowan.narration.Template;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;
import rowan.rulebook.ContentHelp;
import rowan.rulebook.Rulebook;
import rowan.rules.RuleSet;
import rowan.rules.Verb;

/** Every help page of one rulebook. Immutable, and shared by all sessions. */
final class HelpPages {
    private static final Map<Rulebook, HelpPages> CACHE = Collections.synchronizedMap(new WeakHashMap<>());
    /** The topic to which content adds, where it would replace any other. */
    private static final String CREDITS = "credits";

    private final Map<String, Page> verbPages = new LinkedHashMap<>();
    private final NavigableMap<String, Page> builtIn = new TreeMap<>();
    private final NavigableMap<String, Page> added = new TreeMap<>();
    private final Map<String, Page> aliases = new HashMap<>();
    private final List<Page> credits = new ArrayList<>();
    private final Set<String> staffVerbs;

    /** The name is what finds it after "help". */
    record Page(String name, StyledText text, boolean isForStaff) {}

    private HelpPages(Rulebook rules) {
        staffVerbs = rules.staffVerbs();
        String promptValues = English.series(rules.promptValueNames(), "or");
        for (RuleSet set : rules.sets()) {
            for (Verb verb : set.verbs()) {
                if (!verb.help().isEmpty()) {
                    String word = verb.help().replaceFirst("(?s)[^`]*`(\\w+).*", "$1");
                    verbPages.put(
                            verb.name(),
                            new Page(
                                    word,
                                    Template.styled(verb.help().replace("<prompt values>", promptValues)),
                                    isForStaff(verb)));
                }
            }
            boolean isContent = set.title().equals(ContentHelp.TITLE);
            set.topics().forEach((names, text) -> addTopic(List.of(names.split("\\|")), text, isContent));
        }
    }

    static HelpPages of(Rulebook rules) {
        return CACHE.computeIfAbsent(rules, HelpPages::new);
    }

    boolean isForStaff(Verb verb) {
        return staffVerbs.contains(verb.name());
    }

    List<Page> pages(List<Verb> verbs) {
        return verbs.stream()
                .filter(verb -> verbPages.containsKey(verb.name()))
                .map(verb -> verbPages.get(verb.name()))
                .toList();
    }

    /** Verbs with no page of their own may be explained by a topic of their name, or on another verb's page. */
    List<Page> pagesExplaining(List<Verb> verbs) {
        List<Page> own = pages(verbs);
        if (verbs.isEmpty() || !own.isEmpty()) {
            return own;
        }
        String word = verbs.get(0).patterns().get(0).split("[ |]", 2)[0];
        if (builtIn.containsKey(word)) {
            return topic(word);
        }
        return verbPages.values().stream()
                .filter(page -> page.text().spans().stream()
                        .anyMatch(span -> span.style() == Style.COMMAND
                                && span.text().split(" ", 2)[0].equals(word)))
                .toList();
    }

    /** The topic of this name or alias, if there is one. Only the credits can have several pages. */
    List<Page> topic(String name) {
        if (name.equals(CREDITS)) {
            return credits;
        }
        Page page = added.getOrDefault(name, builtIn.getOrDefault(name, aliases.get(name)));
        return page == null ? List.of() : List.of(page);
    }

    Set<String> builtInTopics() {
        return builtIn.keySet();
    }

    List<String> addedTopics() {
        return added.keySet().stream()
                .filter(name -> !builtIn.containsKey(name))
                .toList();
    }

    /** Names first, so that they win an abbreviation from aliases. */
    List<String> topicNames() {
        List<String> names = new ArrayList<>(builtIn.keySet());
        names.addAll(addedTopics());
        aliases.keySet().stream().sorted().forEach(names::add);
        return names;
    }

    List<Page> everyPage() {
        List<Page> pages = new ArrayList<>(verbPages.values());
        builtIn.keySet().forEach(name -> pages.addAll(topic(name)));
        addedTopics().forEach(name -> pages.addAll(topic(name)));
        return pages;
    }

    private void addTopic(List<String> names, String text, boolean isContent) {
        String name = names.get(0);
        Page page = new Page(
                name, isContent ? StyledText.of(text.replace("\r", "").stripTrailing()) : Template.styled(text), false);
        (isContent ? added : builtIn).putIfAbsent(name, page);
        names.stream().skip(1).forEach(alias -> aliases.putIfAbsent(alias, page));
        if (names.contains(CREDITS)) {
            credits.add(page);
        }
    }
}

package rowan.play;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.command.Reading;
import rowan.rules.SessionRules;

/** What a client has been sent for its panels, and what it has asked to be sent again. */
final class PanelState {
    private static final int MAX_REMEMBERED = 64;
    private static final int MAX_REQUESTS = 16;
    private static final String ITEMS = "Char.Items.List";
    private static final Pattern LOCATION = Pattern.compile("\"location\"\\s*:\\s*\"?([^\",}\\s]*)");
    private static final Pattern ARGUMENT = Pattern.compile("\\s*\"?([\\w./-]{0,64})\"?\\s*");

    private final Map<String, String> sent = new LinkedHashMap<>();
    private final Set<Reading> requests = new LinkedHashSet<>();
    private boolean isStale;

    /** Records a message as sent. False if the client has exactly this already. */
    boolean markSent(Output.Data data) {
        // Chat is never a duplicate.
        if (data.name().startsWith("Comm.")) {
            return true;
        }
        String key = data.name();
        if (key.equals(ITEMS)) {
            Matcher location = LOCATION.matcher(data.json());
            key = itemsKey(location.find() ? location.group(1) : "");
            // A container's list is sent only when it is asked for.
            if (key.startsWith(itemsKey("rep"))) {
                return true;
            }
        }
        String before = sent.remove(key);
        sent.put(key, data.json());
        if (sent.size() > MAX_REMEMBERED) {
            sent.remove(sent.keySet().iterator().next());
        }
        return !data.json().equals(before);
    }

    /** Queues a client's request. Any other message is ignored. */
    void hear(String name, String json, SessionRules rules) {
        String message = name.toLowerCase(Locale.ROOT);
        String action = rules.requests().get(message);
        Matcher argument = ARGUMENT.matcher(json);
        if (action != null) {
            if (argument.matches() && requests.size() < MAX_REQUESTS) {
                requests.add(Reading.of(action, argument.group(1), ""));
                // Its answer is sent even if it has not changed.
                sent.keySet()
                        .removeIf(
                                key -> !key.startsWith(ITEMS) && !rules.panels().containsValue(key));
            }
        } else if (message.equals("char.items.inv")) {
            askAgain("inv");
        } else if (message.equals("char.items.room")) {
            askAgain("room");
        }
    }

    void resendAll() {
        sent.clear();
        refresh();
    }

    void refresh() {
        isStale = true;
    }

    /** The next action that fetches what has been asked for. */
    @Nullable
    Reading nextFetch() {
        if (isStale) {
            isStale = false;
            return Reading.of("refresh_panels");
        }
        if (requests.isEmpty()) {
            return null;
        }
        Reading first = requests.iterator().next();
        requests.remove(first);
        return first;
    }

    private void askAgain(String location) {
        sent.remove(itemsKey(location));
        refresh();
    }

    private static String itemsKey(String location) {
        return ITEMS + " " + location;
    }
}

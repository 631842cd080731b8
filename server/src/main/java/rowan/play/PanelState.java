package rowan.play;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.command.Reading;

/** What a client has been sent for its panels, and what it has asked to be sent again. */
final class PanelState {
    private static final int MAX_REMEMBERED = 64;
    private static final int MAX_CONTAINERS_ASKED = 16;
    private static final String ITEMS = "Char.Items.List";
    private static final Pattern LOCATION = Pattern.compile("\"location\"\\s*:\\s*\"?([^\",}\\s]*)");
    private static final Pattern ID = Pattern.compile("\\s*\"?(\\d{1,18})\"?\\s*");

    private final Map<String, String> sent = new LinkedHashMap<>();
    private final Map<String, Reading> containersAsked = new LinkedHashMap<>();
    private boolean isStale;

    /** Whether the client lacks this, in which case it now counts as sent. */
    boolean isNews(Output.Data data) {
        // What is said twice is heard twice.
        if (data.name().startsWith("Comm.")) {
            return true;
        }
        String key = data.name();
        if (key.equals(ITEMS)) {
            Matcher location = LOCATION.matcher(data.json());
            key = itemsKey(location.find() ? location.group(1) : "");
        }
        String before = sent.remove(key);
        sent.put(key, data.json());
        if (sent.size() > MAX_REMEMBERED) {
            sent.remove(sent.keySet().iterator().next());
        }
        return !data.json().equals(before);
    }

    /** Takes note of a client's request. Anything else is ignored. */
    void hear(String name, String json) {
        switch (name.toLowerCase(Locale.ROOT)) {
            case "char.items.inv" -> askAgain("inv");
            case "char.items.room" -> askAgain("room");
            case "char.items.contents" -> askForContents(json);
            default -> {}
        }
    }

    void startAfresh() {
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
        if (containersAsked.isEmpty()) {
            return null;
        }
        String id = containersAsked.keySet().iterator().next();
        sent.remove(itemsKey(id));
        return containersAsked.remove(id);
    }

    private void askAgain(String location) {
        sent.remove(itemsKey(location));
        refresh();
    }

    private void askForContents(String json) {
        Matcher id = ID.matcher(json);
        if (id.matches() && containersAsked.size() < MAX_CONTAINERS_ASKED) {
            containersAsked.put(id.group(1), Reading.of("list_contents", id.group(1), ""));
        }
    }

    private static String itemsKey(String location) {
        return ITEMS + " " + location;
    }
}

package rowan;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import rowan.rulebook.Rulebook;
import rowan.session.Session;

/** What the game tells MUD lists about itself, as MSSP's variables. Any thread. */
final class Listing {
    private final Supplier<Rulebook> rules;
    private final Instant started = Instant.now();
    private final Set<Session> playing = ConcurrentHashMap.newKeySet();

    Listing(Supplier<Rulebook> rules) {
        this.rules = rules;
    }

    /** Counts a session that has logged in, until it closes. On that session's thread. */
    void count(Session session) {
        if (playing.add(session)) {
            session.onClose(() -> playing.remove(session));
        }
    }

    int players() {
        return playing.size();
    }

    Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("NAME", rules.get().wording().say("game_name", Map.of()).plain());
        facts.put("PLAYERS", String.valueOf(playing.size()));
        facts.put("UPTIME", String.valueOf(started.getEpochSecond()));
        facts.put("CODEBASE", "Rowan");
        facts.put("FAMILY", "Custom");
        for (String feature : List.of("ANSI", "UTF-8", "XTERM 256 COLORS", "XTERM TRUE COLORS", "GMCP", "MCCP")) {
            facts.put(feature, "1");
        }
        return facts;
    }
}

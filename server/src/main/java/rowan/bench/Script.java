package rowan.bench;

import java.util.Locale;
import java.util.SplittableRandom;

/** What one bot types, and what it must get back: 40% look, 30% move, 20% say and 10% inventory. */
final class Script {
    static final String EMPTY_HANDED = "You are not carrying anything";

    /** @param reply the room's title for a view, and otherwise how the reply begins */
    record Step(String command, String reply) {
        boolean isAnsweredBy(String line) {
            // One title may begin with another.
            return reply.startsWith(Town.TITLE_PREFIX) ? line.equals(reply) : line.startsWith(reply);
        }
    }

    private static final Town.Direction[] DIRECTIONS = Town.Direction.values();
    private static final int NAME_LETTERS = 4;

    private final String name;
    private final Town town;
    private final SplittableRandom random;
    private int room;

    Script(int bot, Town town, SplittableRandom random) {
        this.name = name(bot);
        this.town = town;
        this.random = random;
        // Bots with neighbouring numbers send at almost the same moment, so they start apart.
        this.room = bot % town.rooms();
    }

    String name() {
        return name;
    }

    /** Where the bot is once its commands so far have run. */
    int room() {
        return room;
    }

    Step next() {
        return switch (random.nextInt(10)) {
            case 0, 1, 2, 3 -> new Step("look", town.title(room));
            case 4, 5, 6 -> move(DIRECTIONS[random.nextInt(DIRECTIONS.length)]);
            case 7, 8 -> say("I counted " + random.nextInt(100_000) + " lanterns today.");
            default -> new Step("inventory", EMPTY_HANDED);
        };
    }

    private Step move(Town.Direction direction) {
        room = town.neighbour(room, direction);
        return new Step(direction.name().toLowerCase(Locale.ROOT), town.title(room));
    }

    private static Step say(String words) {
        return new Step("say " + words, "You say, \"" + words + "\"");
    }

    private static String name(int bot) {
        StringBuilder name = new StringBuilder("Bot");
        int rest = bot;
        for (int i = 0; i < NAME_LETTERS; i++) {
            name.append((char) ('a' + rest % 26));
            rest /= 26;
        }
        return name.toString();
    }
}

package rowan.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import rowan.bench.StandardWorld.Direction;

/** What one bot types, and the replies that it expects. It never waits for a reply, so each must be predictable. */
final class BotScript {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int WRITES_IN_A_ROUND = 10;

    private static final Step CARRYING_NOTHING = Step.certain("inventory", "You are not carrying anything");
    private static final Step CARRYING = Step.certain("inventory", "You are carrying");
    private static final Step BUY = Step.certain("buy bun", "You buy a bun from the baker for 1 coin.");
    private static final Step EAT = Step.certain("eat bun", "You eat the bun.");
    private static final Step ATTACK = Step.certain("kill wrestler", "You attack the wrestler!");

    /** The steps whose reply is a view of one room. */
    private record RoomSteps(Step look, Step flee, List<Step> moves) {
        static RoomSteps of(String title) {
            List<Step> moves = new ArrayList<>();
            for (Direction direction : DIRECTIONS) {
                moves.add(Step.view(direction.name().toLowerCase(Locale.ROOT), title));
            }
            return new RoomSteps(Step.view("look", title), Step.view("flee north", title), moves);
        }
    }

    private final int bot;
    private final Scenario scenario;
    private final String name;
    private final StandardWorld town;
    private final List<RoomSteps> roomSteps;
    private final SplittableRandom random;
    private final List<Step> handling;
    private int room;
    private int readsToGo;
    private int write;
    private int said;

    private BotScript(
            int bot, Scenario scenario, StandardWorld town, List<RoomSteps> roomSteps, SplittableRandom random) {
        this.bot = bot;
        this.scenario = scenario;
        this.name = Bot.name(bot);
        this.town = town;
        this.roomSteps = roomSteps;
        this.random = random;
        // Bots with adjacent numbers send at almost the same moment, so they start in different rooms.
        room = bot % town.rooms();
        String pebble = pebble();
        handling = List.of(
                Step.certain("drop " + pebble, "You drop the " + pebble + "."),
                Step.certain("take " + pebble, "You take the " + pebble + "."),
                Step.certain("put " + pebble + " in pouch", "You put the " + pebble + " in the pouch."),
                Step.certain("take " + pebble + " from pouch", "You take the " + pebble + " from the pouch."));
        // Writes come in pairs, the second undoing the first. Bots begin at different pairs and moments.
        write = 2 * random.nextInt(WRITES_IN_A_ROUND / 2);
        readsToGo = random.nextInt(4);
    }

    static List<BotScript> createAll(int bots, Scenario scenario, StandardWorld town, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<RoomSteps> roomSteps = IntStream.range(0, town.rooms())
                .mapToObj(room -> RoomSteps.of(town.title(room)))
                .toList();
        return IntStream.range(0, bots)
                .mapToObj(bot -> new BotScript(bot, scenario, town, roomSteps, random.split()))
                .toList();
    }

    int number() {
        return bot;
    }

    String name() {
        return name;
    }

    /** The name of the thing that only this bot handles. */
    String pebble() {
        return "q" + name.substring("Bot".length()) + " pebble";
    }

    /** Where the bot is once its commands so far have run. */
    int room() {
        return room;
    }

    Step next() {
        return switch (scenario) {
            case HEAVY -> readsToGo-- > 0 ? heavyRead() : heavyWrite();
            case CROWD -> random.nextBoolean() ? say() : wander();
            case STANDARD, LOGINS, IDLE -> standard();
            case ROAMING -> throw new IllegalStateException("roaming bots follow no script");
        };
    }

    private Step standard() {
        return switch (random.nextInt(10)) {
            case 0, 1, 2, 3 -> roomSteps.get(room).look();
            case 4, 5, 6 -> wander();
            case 7, 8 -> say();
            default -> CARRYING_NOTHING;
        };
    }

    private Step heavyRead() {
        return switch (random.nextInt(10)) {
            case 0, 1, 2, 3, 4 -> roomSteps.get(room).look();
            case 5, 6, 7 -> say();
            default -> CARRYING;
        };
    }

    private Step heavyWrite() {
        int now = write;
        write = (write + 1) % WRITES_IN_A_ROUND;
        readsToGo = 1;
        return switch (now) {
            case 0, 1, 2, 3 -> handling.get(now);
            case 4, 5 -> wander();
            case 6 -> BUY;
            case 7 -> EAT;
            case 8 -> ATTACK;
            default -> go(Direction.NORTH).flee();
        };
    }

    private Step wander() {
        int way = random.nextInt(DIRECTIONS.length);
        return go(DIRECTIONS[way]).moves().get(way);
    }

    private RoomSteps go(Direction direction) {
        room = town.neighbour(room, direction);
        return roomSteps.get(room);
    }

    private Step say() {
        return Sayings.step(bot, said++);
    }
}

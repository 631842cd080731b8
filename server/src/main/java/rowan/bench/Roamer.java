package rowan.bench;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** What a roaming bot types, from what it has learnt of its own state by reading its replies. */
final class Roamer {
    private static final Step LOOK = Step.view("look", "a room");
    private static final Step INVENTORY = Step.certain("inventory", "You are ");
    private static final Step RECALL = new Step(Step.Kind.MOVE, "recall", "a room");
    private static final Step DROP = Step.write("drop thimble", "You drop ");
    private static final Step TAKE = Step.write("take thimble", "You take ");
    private static final Step WEAR = Step.write("wear beret", "You wear ");
    private static final Step REMOVE = Step.write("remove beret", "You remove ");
    private static final Step OPEN = Step.write("open snuffbox", "You open ");
    private static final Step CLOSE = Step.write("close snuffbox", "You close ");

    private static final byte[][] FIGHTING = Bytes.all(
            "You attack ",
            "You hit ",
            "You miss ",
            "You land a ",
            "You are already fighting",
            "Not while you are fighting");
    private static final byte[][] NOT_FIGHTING = Bytes.all("You break away", "You aren't in a fight", "You kill ");
    private static final byte[] DIED = Bytes.of("You wake, ");
    private static final byte[] CORPSE_RETURNED = Bytes.of("Your corpse has crumbled");

    private final int number;
    private final RoamingWorld world;
    private final SplittableRandom random;
    private Room room;
    private boolean isDark;
    private boolean isFighting;
    private boolean hasThings = true;
    private boolean holdsThimble = true;
    private boolean wearsBeret;
    private boolean isSnuffboxOpen;
    private int said;

    /** A write that follows from the last, such as eating what it has bought. */
    private @Nullable Step sequel;

    /** The way that it last tried, and the room that it tried it from. */
    private Room.@Nullable Exit way;

    private Room origin;
    private Room.@Nullable Meal meal;

    Roamer(int number, RoamingWorld world, Room start, SplittableRandom random) {
        this.number = number;
        this.world = world;
        this.random = random;
        room = start;
        origin = start;
        start.bots++;
    }

    Room room() {
        return room;
    }

    Step next() {
        return switch (random.nextInt(20)) {
            case 0, 1 -> LOOK;
            case 2, 3, 4 -> Sayings.step(number, said++);
            case 5 -> INVENTORY;
            case 6 -> isDark ? LOOK : anyOf(room.examinations, LOOK);
            case 7 -> isDark ? LOOK : anyOf(room.puzzles, LOOK);
            default -> write();
        };
    }

    /** If the line is the title of a room view, takes that room for its own, and returns the title. */
    byte @Nullable [] locate(@Nullable Step awaited, byte[] line, int length) {
        Room goal = way != null && isBy(way, awaited) ? way.to : room;
        if (length == Bot.DARKNESS.length && Bytes.begins(line, length, Bot.DARKNESS)) {
            enter(goal, true);
            return Bot.DARKNESS;
        }
        // A few rooms share a title.
        Room shown = goal.hasTitle(line, length) ? goal : world.titled(line, length);
        if (shown == null) {
            return null;
        }
        enter(shown, false);
        return shown.title;
    }

    /** Takes a line that may be about the bot itself. */
    void notice(byte[] line, int length) {
        if (Bytes.beginsAny(line, length, FIGHTING)) {
            isFighting = true;
        } else if (Bytes.beginsAny(line, length, NOT_FIGHTING)) {
            isFighting = false;
        } else if (Bytes.begins(line, length, DIED)) {
            isFighting = false;
            hasThings = false;
            wearsBeret = false;
            sequel = null;
        } else if (Bytes.begins(line, length, CORPSE_RETURNED)) {
            hasThings = true;
        }
    }

    void ended(Step step, boolean worked) {
        if (step.equals(DROP) && worked) {
            holdsThimble = false;
            sequel = TAKE;
        } else if (step.equals(TAKE)) {
            holdsThimble = worked;
        } else if (meal != null && step.equals(meal.buy()) && worked) {
            sequel = meal.eat();
        } else if (way != null && step.equals(way.go) && (worked || !isFighting)) {
            origin.tried(way, worked);
            sequel = worked || !way.hasDoor ? null : way.open;
        } else if (way != null && step.equals(way.flee) && !worked) {
            // It may try only once a round.
            sequel = handle();
        } else if (!worked && !isFighting) {
            // The creature has died or wandered off.
            room.attacks.remove(step);
        }
    }

    private Step write() {
        Step next = sequel;
        sequel = null;
        if (next != null) {
            return next;
        }
        if (room.isOpenCountry) {
            return RECALL;
        }
        if (room.exits.isEmpty()) {
            return handle();
        }
        if (isFighting) {
            return chooseWay().flee;
        }
        if (!isDark && !room.attacks.isEmpty() && random.nextInt(4) == 0) {
            return anyOf(room.attacks, LOOK);
        }
        if (!isDark && !room.meals.isEmpty() && random.nextBoolean()) {
            meal = room.meals.get(random.nextInt(room.meals.size()));
            return meal.buy();
        }
        if (hasThings && random.nextInt(3) == 0) {
            return handle();
        }
        Room.Exit exit = chooseWay();
        return world.isFull(exit.to) ? handle() : exit.go;
    }

    private Step handle() {
        if (!hasThings) {
            return LOOK;
        }
        int choice = random.nextInt(4);
        if (choice < 2 && holdsThimble && !isDark) {
            return DROP;
        }
        if (choice % 2 == 0) {
            wearsBeret = !wearsBeret;
            return wearsBeret ? WEAR : REMOVE;
        }
        isSnuffboxOpen = !isSnuffboxOpen;
        return isSnuffboxOpen ? OPEN : CLOSE;
    }

    /** Of two ways, the one to the emptier room. A plain random walk would crowd the rooms with many exits. */
    private Room.Exit chooseWay() {
        Room.Exit one = room.exits.get(random.nextInt(room.exits.size()));
        Room.Exit other = room.exits.get(random.nextInt(room.exits.size()));
        origin = room;
        way = one.to.bots <= other.to.bots ? one : other;
        return way;
    }

    private void enter(Room entered, boolean cannotSee) {
        room.bots--;
        room = entered;
        room.bots++;
        isDark = cannotSee;
    }

    private Step anyOf(List<Step> steps, Step otherwise) {
        return steps.isEmpty() ? otherwise : steps.get(random.nextInt(steps.size()));
    }

    private static boolean isBy(Room.Exit exit, @Nullable Step step) {
        return exit.go.equals(step) || exit.flee.equals(step);
    }
}

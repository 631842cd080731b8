package rowan.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A room of the bundled world: what can be done there, and what the roaming bots have learnt of it. */
final class Room {
    /** A way that fails this often in a row is locked or guarded, and is not tried again in either direction. */
    private static final int MAX_FAILURES = 3;

    /** A way to another room, from which another leads back. */
    static final class Exit {
        final Room to;
        final Step go;
        final Step flee;
        final Step open;
        final boolean hasDoor;
        private int failures;

        Exit(Room to, String direction, boolean hasDoor) {
            this.to = to;
            this.hasDoor = hasDoor;
            go = new Step(Step.Kind.MOVE, "go " + direction, "a room");
            flee = new Step(Step.Kind.MOVE, "flee " + direction, "a room");
            open = Step.write("open " + direction, "You open ");
        }
    }

    record Meal(Step buy, Step eat) {}

    final String key;
    final byte[] title;
    final boolean isOpenCountry;
    final List<Exit> exits = new ArrayList<>();
    final List<Step> examinations = new ArrayList<>();

    /** The commands that its things have triggers for. */
    final List<Step> puzzles = new ArrayList<>();

    final List<Step> attacks = new ArrayList<>();
    final List<Meal> meals = new ArrayList<>();

    /** How many take themselves to be here. */
    int bots;

    Room(String key, String title, boolean isOpenCountry) {
        this.key = key;
        this.title = Bytes.of(title);
        this.isOpenCountry = isOpenCountry;
    }

    boolean hasTitle(byte[] line, int length) {
        return Arrays.equals(title, 0, title.length, line, 0, length);
    }

    boolean leadsTo(Room other) {
        return exits.stream().anyMatch(exit -> exit.to.equals(other));
    }

    void tried(Exit exit, boolean worked) {
        exit.failures = worked ? 0 : exit.failures + 1;
        if (exit.failures == MAX_FAILURES) {
            exits.remove(exit);
            exit.to.exits.removeIf(back -> back.to.equals(this));
        }
    }
}

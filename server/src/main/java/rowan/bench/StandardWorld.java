package rowan.bench;

/**
 * The bots' zone, {@code town}: numbered rooms on a twisted torus. Every room has four exits and four entrances, so
 * every move succeeds and the bots stay evenly spread.
 */
record StandardWorld(int rooms) {
    static final String TITLE_PREFIX = "Lantern Row ";

    private static final int PLAYERS_PER_ROOM = 10;

    enum Direction {
        NORTH,
        EAST,
        SOUTH,
        WEST
    }

    static StandardWorld forPlayers(int players) {
        return new StandardWorld(Math.max(2, Math.round((float) players / PLAYERS_PER_ROOM)));
    }

    String title(int room) {
        return TITLE_PREFIX + room;
    }

    int neighbour(int room, Direction direction) {
        int step = switch (direction) {
            case NORTH -> width();
            case EAST -> 1;
            case SOUTH -> -width();
            case WEST -> -1;
        };
        return Math.floorMod(room + step, rooms);
    }

    /** The zone as a content file. Its gate is the start room that a world needs, and no exit leads to it. */
    String content() {
        return """
                SELECT world.start(world.room('town/gate', 'Town Gate', 'A clerk counts the newcomers.'));
                SELECT world.room('town/row' || n, '{title}' || n,
                    'Tall houses lean together over the wet cobbles, their upper windows almost touching. '
                    'A lantern swings from an iron bracket, and a gutter carries the morning rain downhill. '
                    'Somewhere behind the shutters a loom clacks, stops, and starts again.')
                FROM generate_series(0, {rooms} - 1) n;
                SELECT world.exit('town/row' || n, direction, 'town/row' || mod(n + step, {rooms}))
                FROM generate_series(0, {rooms} - 1) n, (VALUES ('north', {width}), ('east', 1)) exits (direction, step);
                SELECT world.exit('town/gate', 'north', 'town/row0', two_way => false);
                SELECT world.thing('town/' || key || n, name, place => 'town/row' || n)
                FROM generate_series(0, {rooms} - 1) n,
                    (VALUES ('trough', 'a stone trough'), ('cart', 'a wooden handcart'), ('rope', 'a frayed rope'))
                        things (key, name);
                """.replace("{rooms}", Integer.toString(rooms))
                .replace("{width}", Integer.toString(width()))
                .replace("{title}", TITLE_PREFIX);
    }

    private int width() {
        return (int) Math.sqrt(rooms);
    }
}

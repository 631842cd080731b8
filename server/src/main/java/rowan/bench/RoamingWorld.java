package rowan.bench;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bundled world as its database shows it, shared by the bots that roam it. */
final class RoamingWorld {
    /** What the bots carry. The world has too few loose things to go round, and none by these names. */
    static final String CONTENT = """
            SELECT world.prefab('bench-thimble', '{"name": {"name": "a thimble"}, "takeable": {}}');
            SELECT world.prefab('bench-beret', '{"name": {"name": "a beret"}, "takeable": {}, "wearable": {}}');
            SELECT world.prefab('bench-snuffbox',
                '{"name": {"name": "a snuffbox"}, "takeable": {}, "container": {}, "openable": {"is_open": false}}');
            SELECT world.prefab('bench-firefly', '{"name": {"name": "a firefly"}, "takeable": {}, "light": {}}');
            """;

    private static final String GIVE = """
            INSERT INTO position_components (entity_id, holder_id)
            SELECT thing, character_id
            FROM unnest(?::bigint[], ?::text[]) AS gifts (thing, bot) JOIN accounts ON name = bot""";
    private static final String ENRICH = """
            WITH bots AS (SELECT character_id FROM accounts WHERE name = ANY (?::text[])),
            paid AS (UPDATE purse_components SET coins = 10000 FROM bots WHERE entity_id = character_id)
            UPDATE health_components SET health = 5000, max_health = 5000 FROM bots WHERE entity_id = character_id""";

    /** So that a dark room is sometimes lit. */
    private static final int BOTS_PER_LIGHT = 7;

    private static final String ROOMS = """
            SELECT game.key_of(entity_id), game.uncoloured(title),
                   entity_id IN (SELECT entity_id FROM country_components)
            FROM room_components WHERE game.key_of(entity_id) IS NOT NULL ORDER BY 1""";
    private static final String EXITS = """
            SELECT game.key_of(room_id), game.key_of(destination_id), direction,
                   door_id IN (SELECT entity_id FROM openable_components)
            FROM portal_components WHERE is_enabled ORDER BY 1, 3""";

    /** What stands in a room, under a name that can be typed as it is. */
    private static final String THINGS = """
            WITH things AS (
                SELECT entity_id, holder_id, game.key_of(holder_id) AS room, name
                FROM position_components JOIN name_components USING (entity_id)
                WHERE holder_id IN (SELECT entity_id FROM room_components) AND name ~ '^[A-Za-z -]{1,40}$'
                      AND entity_id NOT IN (SELECT entity_id FROM player_components)
            )
            """;

    private static final String EXAMINATIONS = THINGS + "SELECT room, 'examine ' || name FROM things ORDER BY 1, 2";
    private static final String PUZZLES = THINGS + """
            SELECT DISTINCT room, event || ' ' || name
            FROM things JOIN trigger_components ON subject = game.key_of(things.entity_id)
            WHERE event IN ('pull', 'push', 'search', 'move', 'turn', 'wind', 'knock', 'ring', 'shake', 'open', 'take')
            ORDER BY 1, 2""";
    private static final String MEALS = THINGS + """
            SELECT room, components #>> '{name,name}'
            FROM things JOIN ware_components ON shop = game.key_of(things.entity_id)
            JOIN prefab_components AS prefab ON prefab.name = what
            WHERE stock IS NULL AND components -> 'eatable' = '{}' ORDER BY 1, 2""";

    /** At their own health, all would be dead within seconds of so many attackers. */
    private static final String TOUGHEN = THINGS + """
            , toughened AS (
                UPDATE health_components AS creature SET health = 1000 * health, max_health = 1000 * max_health
                FROM things JOIN type_components USING (entity_id) WHERE creature.entity_id = things.entity_id
                RETURNING things.*
            )
            SELECT room, name FROM toughened
            WHERE NOT EXISTS (SELECT FROM safe_components AS safe
                              WHERE safe.entity_id IN (toughened.entity_id, holder_id))
            ORDER BY 1, 2""";

    private interface RowReader {
        void read(Room room, ResultSet row) throws SQLException;
    }

    private final Map<String, Room> rooms = new LinkedHashMap<>();
    private final List<List<Room>> byTitleLength =
            Stream.<List<Room>>generate(ArrayList::new).limit(Head.BYTES + 1).toList();
    private final List<Room> indoors;
    private int mostInARoom;
    private long commands;
    private long writes;
    private long writesDone;

    RoamingWorld(Connection database) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery(ROOMS)) {
            while (row.next()) {
                Room room = new Room(row.getString(1), row.getString(2), row.getBoolean(3));
                rooms.put(room.key, room);
                byTitleLength.get(Math.min(Head.BYTES, room.title.length)).add(room);
            }
        }
        indoors = rooms.values().stream().filter(room -> !room.isOpenCountry).toList();
        read(database, EXITS, (room, row) -> {
            Room to = rooms.get(row.getString(2));
            if (to != null && !to.isOpenCountry && !room.isOpenCountry) {
                room.exits.add(new Room.Exit(to, row.getString(3), row.getBoolean(4)));
            }
        });
        indoors.forEach(room -> room.exits.removeIf(exit -> exit.to.equals(room) || !exit.to.leadsTo(room)));
    }

    int size() {
        return indoors.size();
    }

    /** As many to each room. Bots with adjacent numbers send at almost the same moment, so they start apart. */
    List<RoamingBot> createBots(int count, Client client, long seed) {
        mostInARoom = 2 + 3 * count / (2 * size());
        SplittableRandom random = new SplittableRandom(seed);
        int used = Math.min(count, size());
        return IntStream.range(0, count)
                .mapToObj(bot ->
                        new RoamingBot(bot, client, this, indoors.get(bot % used * size() / used), random.split()))
                .toList();
    }

    static void equip(Connection database, List<? extends Bot> bots) throws SQLException {
        String[] names = BotAccounts.names(bots);
        Copies.run(database, ENRICH, (Object) names);
        for (String prefab : List.of("bench-thimble", "bench-beret", "bench-snuffbox")) {
            give(database, prefab, names);
        }
        give(
                database,
                "bench-firefly",
                IntStream.range(0, names.length)
                        .filter(bot -> bot % BOTS_PER_LIGHT == 0)
                        .mapToObj(bot -> names[bot])
                        .toArray(String[]::new));
    }

    private static void give(Connection database, String prefab, String[] names) throws SQLException {
        long original = Copies.id(database, "SELECT game.spawn(ARRAY[?::text], NULL)", prefab);
        Copies.run(database, GIVE, Copies.make(database, original, names.length, "position"), names);
    }

    /** Finds what there is to do in each room. Call it once the spawners have made their creatures. */
    void survey(Connection database) throws SQLException {
        read(database, EXAMINATIONS, (room, row) -> room.examinations.add(anyReplyTo(row.getString(2))));
        read(database, PUZZLES, (room, row) -> room.puzzles.add(anyReplyTo(row.getString(2))));
        read(database, TOUGHEN, (room, row) -> room.attacks.add(Step.write("kill " + row.getString(2), "You attack ")));
        read(database, MEALS, (room, row) -> {
            String food = row.getString(2);
            room.meals.add(new Room.Meal(Step.write("buy " + food, "You buy "), Step.write("eat " + food, "You eat ")));
        });
    }

    /** A room that has this line as its title; or null. */
    @Nullable
    Room titled(byte[] line, int length) {
        List<Room> candidates = byTitleLength.get(length);
        for (int at = 0; at < candidates.size(); at++) {
            if (candidates.get(at).hasTitle(line, length)) {
                return candidates.get(at);
            }
        }
        return null;
    }

    /** No bot walks into a full room, so none fills up through a way that is guarded on one side. */
    boolean isFull(Room room) {
        return room.bots >= mostInARoom;
    }

    void countAnswer(boolean isWrite, boolean worked) {
        commands++;
        writes += isWrite ? 1 : 0;
        writesDone += isWrite && worked ? 1 : 0;
    }

    /** Fails a run in which most writes were refused, since that would flatter the server. */
    Report.Roaming report(Tally tally) {
        if (2 * writesDone < writes) {
            tally.note(ReportText.format("Only %,d of %,d writes succeeded.", writesDone, writes));
        }
        return new Report.Roaming(
                commands,
                writes,
                writesDone,
                indoors.stream().filter(room -> room.bots > 0).count(),
                indoors.stream().mapToInt(room -> room.bots).max().orElse(0));
    }

    private static Step anyReplyTo(String command) {
        return new Step(Step.Kind.OTHER, command, "any reply");
    }

    private void read(Connection database, String sql, RowReader reader) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            while (row.next()) {
                Room room = rooms.get(Objects.requireNonNullElse(row.getString(1), ""));
                if (room != null) {
                    reader.read(room, row);
                }
            }
        }
    }
}

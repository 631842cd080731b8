package rowan.world;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Random calls of the world API, on few enough keys that they often clash. Each zone is a trial of its own. */
final class RandomCalls {
    static final int ZONES = 15;
    private static final int CALLS_PER_ZONE = 4;

    /** Defines every room and thing that the calls mention. */
    static final String BASE = """
            SELECT world.room(zone || '/r' || n), world.thing(zone || '/t' || n, 'a pot', zone || '/r1')
            FROM generate_series(0, %d) AS zone, generate_series(1, 3) AS n;""".formatted(ZONES - 1);

    /** Every definition in force, and every live component with keys in place of ids. */
    static final String WORLD = """
            SELECT concat_ws(' ', key, name, fields)
            FROM engine.keys, components, engine.authored(key, name) AS fields
            WHERE defined_by IS NOT NULL AND fields IS NOT NULL
            UNION ALL
            SELECT concat_ws(' ', label, component, (
                SELECT jsonb_object_agg(name, coalesce(to_jsonb(target.label), value))
                FROM jsonb_each(fields) AS field (name, value)
                LEFT JOIN entities AS target ON name LIKE '%\\_id' AND to_jsonb(target.id) = value))
            FROM entities LEFT JOIN engine.component_rows ON entity_id = id
            UNION ALL
            SELECT 'start ' || label FROM entities WHERE id = game.start_room() AND EXISTS (
                SELECT FROM engine.start_rooms JOIN engine.keys USING (key) WHERE entity_id = id)""";

    private final Random random;

    RandomCalls(Random random) {
        this.random = random;
    }

    String file() {
        return IntStream.range(0, ZONES * CALLS_PER_ZONE)
                .mapToObj(i -> "SELECT world." + randomCall(i % ZONES) + ";\n")
                .collect(Collectors.joining());
    }

    private String randomCall(int zone) {
        String room = key(zone, "r");
        String thing = key(zone, "t");
        String way = oneOf("'north'", "'south'", "'hatch'");
        String text = oneOf("NULL", "'One.'", "'Two.'");
        return switch (random.nextInt(12)) {
            case 0 -> call("room", room, text, oneOf("NULL", "'Dim.'"));
            case 1, 2 ->
                call(
                        "thing",
                        thing,
                        oneOf("'a red box'", "'some old boots'", "'a box of boots'"),
                        oneOf("NULL", room),
                        text,
                        oneOf("NULL", "NULL", "'{red}'"));
            case 3, 4, 5 ->
                call(
                        "exit",
                        room,
                        way,
                        key(zone, "r"),
                        oneOf("NULL", "NULL", "true", "false"),
                        oneOf("NULL", "NULL", "'north'"),
                        oneOf("NULL", "true", "false"));
            case 6 -> call("remove", oneOf(room, thing, "world.portal(" + room + ", " + way + ")"));
            case 7 -> call("detach", thing, oneOf("'takeable'", "'description'", "'noun'", "'position'"));
            case 8 -> call("attach", thing, oneOf("'takeable'", "'description'", "'position', '{\"x\": 1}'"));
            case 9 -> call("attach", thing, "'name'", "'{\"name\": \"a tin whistle\", \"pronoun\": \"he\"}'");
            case 10 -> call("attach", thing, "'noun'", "'{\"words\": [\"old\"]}'");
            default -> call(oneOf("start", "room"), room);
        };
    }

    private String key(int zone, String kind) {
        return "'" + zone + "/" + kind + (1 + random.nextInt(3)) + "'";
    }

    private String oneOf(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String call(String function, String... arguments) {
        return function + "(" + String.join(", ", arguments) + ")";
    }
}

package rowan.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.protocol.Output;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ItemListTest {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final List<String> NAMES = List.of("a lamp", "a \"}]\" sign", "\\", "caf\u00e9 \ud83d\udd25", "");

    @Test
    void applyingWhatIsSentAlwaysGivesTheWholeListAndIsNeverLonger() {
        Map<String, Integer> seen = new HashMap<>();
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            Map<Long, Object> world = new TreeMap<>();
            Map<Long, JsonNode> client = new TreeMap<>();
            Output.Data before = list(world, false);
            for (int step = 0; step < 20; step++) {
                changeSome(world, random);
                Output.Data whole = list(world, seed % 2 == 0);

                List<Output.Data> sent = ItemList.in(before).orElseThrow().updatesTo(whole);

                sent.forEach(message -> apply(client, message));
                sent.forEach(message -> seen.merge(message.name(), 1, Integer::sum));
                assertThat(new ArrayList<>(client.values()))
                        .as("seed %d, step %d", seed, step)
                        .containsExactlyElementsOf(JSON.readTree(whole.json()).get("items"));
                assertThat(length(sent)).isLessThanOrEqualTo(length(List.of(whole)));
                before = whole;
            }
        }
        assertThat(seen)
                .hasSize(4)
                .allSatisfy((name, count) -> assertThat(count).isGreaterThan(100));
    }

    @Test
    void viewersWhoHadTheSameListShareOneComparison() {
        Output.Data later = new Output.Data(ItemList.MESSAGE, room(1, 2, 3, 4, 5, 6, 7, 8, 9));

        List<Output.Data> first = read(room(1, 2, 3, 4, 5, 6, 7, 8)).updatesTo(later);

        assertThat(first)
                .containsExactly(new Output.Data("Char.Items.Add", "{\"location\":\"room\",\"item\":{\"id\":\"9\"}}"));
        assertThat(read(room(1, 2, 3, 4, 5, 6, 7, 8)).updatesTo(later)).isSameAs(first);
        assertThat(read(room(10)).updatesTo(later)).containsExactly(later);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "not JSON",
                "[]",
                "{'location':'room'}",
                "{'location':'room','items':[{'id':'1'}",
                "{'location':'rep7','items':[]}",
                "{'location':'room','items':[],'weight':3}",
                "{'location':'room','items':[1]}",
                "{'location':'room','items':[{'name':'a lamp'}]}",
                "{'location':'room','items':[{'id':1}]}",
                "{'location':'room','items':[{'id':'lamp'}]}",
                "{'location':'room','items':[{'id':'2'},{'id':'1'}]}",
                "{'location':'room','items':[{'id':'1'},{'id':'1'}]}"
            })
    void aListThatChangesCannotDescribeIsSentWhole(String body) {
        Output.Data odd = new Output.Data(ItemList.MESSAGE, body.replace('\'', '"'));

        assertThat(ItemList.in(odd)).isEmpty();
        assertThat(read(room(1)).updatesTo(odd)).containsExactly(odd);
    }

    private static void changeSome(Map<Long, Object> world, Random random) {
        for (int i = random.nextInt(4) == 0 ? 20 : 1 + random.nextInt(3); i > 0; i--) {
            long id = random.nextInt(25);
            if (random.nextInt(3) == 0) {
                world.remove(id);
            } else {
                String name = NAMES.get(random.nextInt(NAMES.size()));
                world.put(id, new TreeMap<>(Map.of("id", "" + id, "name", name, "of", Map.of("id", List.of("0")))));
            }
        }
    }

    private static Output.Data list(Map<Long, Object> world, boolean isSpaced) {
        JsonNode body = JSON.valueToTree(new TreeMap<>(Map.of("location", "inv", "items", world.values())));
        return new Output.Data(ItemList.MESSAGE, isSpaced ? body.toPrettyString() : body.toString());
    }

    private static void apply(Map<Long, JsonNode> client, Output.Data message) {
        JsonNode body = JSON.readTree(message.json());
        JsonNode item = body.path("item");
        assertThat(body.get("location").asString()).isEqualTo("inv");
        switch (message.name()) {
            case "Char.Items.Add" -> assertThat(client.put(idOf(item), item)).isNull();
            case "Char.Items.Update" ->
                assertThat(client.put(idOf(item), item)).isNotNull().isNotEqualTo(item);
            case "Char.Items.Remove" -> assertThat(client.remove(idOf(item))).isEqualTo(item);
            default -> {
                client.clear();
                body.get("items").forEach(each -> client.put(idOf(each), each));
            }
        }
    }

    private static long idOf(JsonNode item) {
        return Long.parseLong(item.get("id").asString());
    }

    private static int length(List<Output.Data> messages) {
        return messages.stream()
                .mapToInt(message -> message.name().length() + message.json().length())
                .sum();
    }

    private static ItemList read(String body) {
        return ItemList.in(new Output.Data(ItemList.MESSAGE, body)).orElseThrow();
    }

    private static String room(long... ids) {
        return LongStream.of(ids)
                .mapToObj(id -> "{\"id\":\"" + id + "\"}")
                .collect(Collectors.joining(",", "{\"location\":\"room\",\"items\":[", "]}"));
    }
}

package rowan.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.SharedOutput;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/**
 * The body of a {@code Char.Items.List} that changes can describe. It is read and compared once for all who get it.
 *
 * @param location "room" or "inv"
 * @param items in rising order of their ids, which is how a client knows where to add one
 */
record ItemList(String location, List<Item> items) {
    static final String MESSAGE = "Char.Items.List";

    private static final SharedOutput.Conversion<Optional<ItemList>> AS_LIST =
            message -> Optional.ofNullable(parse(((Output.Data) message).json()));

    record Item(long id, String json) {}

    private record ChangesFrom(ItemList before) implements SharedOutput.Conversion<List<Output.Data>> {
        @Override
        public List<Output.Data> convert(SharedOutput message) {
            Output.Data whole = (Output.Data) message;
            List<Output.Data> changes = in(whole).map(before::changesTo).orElse(List.of());
            int length = 0;
            for (Output.Data change : changes) {
                length += length(change);
            }
            return length > 0 && length < length(whole) ? changes : List.of(whole);
        }

        private static int length(Output.Data message) {
            return message.name().length() + message.json().length();
        }
    }

    /** Empty if the body has any other form, as that of an operator's panel may. */
    static Optional<ItemList> in(Output.Data message) {
        return message.as(AS_LIST);
    }

    /** What to send a client that has this list: the changes, or the later list itself if that is no longer. */
    List<Output.Data> updatesTo(Output.Data later) {
        return later.as(new ChangesFrom(this));
    }

    private List<Output.Data> changesTo(ItemList later) {
        List<Output.Data> changes = new ArrayList<>();
        int i = 0;
        for (Item item : later.items) {
            while (i < items.size() && items.get(i).id() < item.id()) {
                changes.add(change("Char.Items.Remove", items.get(i++)));
            }
            if (i == items.size() || items.get(i).id() > item.id()) {
                changes.add(change("Char.Items.Add", item));
            } else if (!items.get(i++).equals(item)) {
                changes.add(change("Char.Items.Update", item));
            }
        }
        items.subList(i, items.size()).forEach(item -> changes.add(change("Char.Items.Remove", item)));
        return changes;
    }

    private Output.Data change(String name, Item item) {
        return new Output.Data(name, "{\"location\":\"" + location + "\",\"item\":" + item.json() + "}");
    }

    private static @Nullable ItemList parse(String json) {
        try (JsonParser parser = JsonMapper.shared().createParser(json)) {
            String location = "";
            List<Item> items = null;
            parser.nextToken();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                JsonToken value = parser.nextToken();
                if (name.equals("location") && value == JsonToken.VALUE_STRING) {
                    location = parser.getString();
                } else if (name.equals("items") && value == JsonToken.START_ARRAY) {
                    items = readItems(parser, json);
                    if (items == null) {
                        return null;
                    }
                } else {
                    return null;
                }
            }
            boolean isKept = location.equals("room") || location.equals("inv");
            return isKept && items != null ? new ItemList(location, items) : null;
        } catch (JacksonException | NumberFormatException e) {
            return null;
        }
    }

    private static @Nullable List<Item> readItems(JsonParser parser, String json) {
        List<Item> items = new ArrayList<>();
        long lastId = -1;
        while (parser.nextToken() == JsonToken.START_OBJECT) {
            int start = (int) parser.currentTokenLocation().getCharOffset();
            long id = -1;
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (parser.nextToken() == JsonToken.VALUE_STRING && name.equals("id")) {
                    id = Long.parseLong(parser.getString());
                }
                parser.skipChildren();
            }
            if (id <= lastId) {
                return null;
            }
            lastId = id;
            items.add(new Item(
                    id, json.substring(start, (int) parser.currentLocation().getCharOffset())));
        }
        return parser.currentToken() == JsonToken.END_ARRAY ? items : null;
    }
}

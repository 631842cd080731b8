package rowan.tick;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import rowan.narration.Appearance;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Puts the entries of a list in a GMCP message together, as a viewer perceives them. */
final class ItemTexts {
    static final int MAX_ITEMS = 100;

    private ItemTexts() {}

    record Item(long id, String json) {}

    /** Leaves out what is hidden. What is renamed gets that name and its id, and comes last, in order of those ids. */
    static String listOf(List<Item> items, Map<Long, Appearance> appearances) {
        List<Item> shown = new ArrayList<>(items.size());
        List<Item> renamed = new ArrayList<>(0);
        for (Item item : items) {
            Appearance appearance = appearances.get(item.id());
            if (appearance == null) {
                shown.add(item);
            } else if (!appearance.isHidden() && appearance.alias() != null) {
                addRenamed(renamed, item, appearance.alias());
            }
        }
        renamed.sort(Comparator.comparingLong(Item::id));
        shown.addAll(renamed);
        return shown.stream().limit(MAX_ITEMS).map(Item::json).collect(Collectors.joining(",", "[", "]"));
    }

    /** An entry that is no JSON object has no known place for a name, so it is left out. */
    private static void addRenamed(List<Item> items, Item item, Appearance.Alias alias) {
        ObjectNode fields;
        try {
            fields = JsonMapper.shared().readValue(item.json(), ObjectNode.class);
        } catch (JacksonException e) {
            return;
        }
        if (fields != null) {
            fields.put("id", Long.toString(alias.id())).put("name", alias.name().text());
            items.add(new Item(alias.id(), fields.toString()));
        }
    }
}

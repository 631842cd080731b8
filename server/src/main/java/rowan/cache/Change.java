package rowan.cache;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one statement changed, as {@code engine.report_changes} reports it.
 *
 * @param table its oid
 * @param entities by field, the old and new values of the changed rows. A field that is missing may have had any value
 */
public record Change(long table, Map<String, List<Long>> entities) {
    public static final Change EVERYTHING = new Change(0, Map.of());

    /** Anybody can send a notification, so one that cannot be read means that anything may have changed. */
    public static Change parse(String report) {
        try {
            String[] parts = report.split(" ", -1);
            Map<String, List<Long>> entities = new HashMap<>();
            for (int i = 1; i < parts.length; i++) {
                int colon = parts[i].indexOf(':');
                addNumbers(
                        parts[i],
                        colon + 1,
                        entities.computeIfAbsent(parts[i].substring(0, colon), field -> new ArrayList<>()));
            }
            return new Change(Long.parseLong(parts[0]), entities);
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            return EVERYTHING;
        }
    }

    private static void addNumbers(String list, int start, List<Long> numbers) {
        while (start < list.length()) {
            int comma = list.indexOf(',', start);
            int end = comma < 0 ? list.length() : comma;
            numbers.add(Long.parseLong(list, start, end, 10));
            start = end + 1;
        }
    }
}

package rowan.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ColumnValuesTest {
    private final Event row = new Event(
            "damage",
            new ColumnValues(new String[] {"actor", "text", "amount"}, new @Nullable Object[] {1L, null, 3L}));

    @Test
    void nullColumnsAreLeftOut() {
        Map<String, Object> expected = Map.of("actor", 1L, "amount", 3L);

        assertThat(new HashMap<>(row.values())).isEqualTo(expected);
        assertThat(row.values().containsKey("text")).isFalse();
        assertThat(row).isEqualTo(new Event("damage", expected)).hasSameHashCodeAs(new Event("damage", expected));
    }

    @Test
    void settingAColumnLeavesTheOriginalAlone() {
        Event changed = row.with("amount", 4L).with("text", "axe").with("target", 2L);

        assertThat(changed.values()).isEqualTo(Map.of("actor", 1L, "amount", 4L, "text", "axe", "target", 2L));
        assertThat(row.values()).isEqualTo(Map.of("actor", 1L, "amount", 3L));
    }

    @Test
    void defaultsFillOnlyColumnsThatAreNullOrAbsent() {
        Event filled = row.withDefaults(Map.of("amount", 0L, "text", "fists", "target", 2L));

        assertThat(filled.values()).isEqualTo(Map.of("actor", 1L, "amount", 3L, "text", "fists", "target", 2L));
    }
}

package rowan.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import rowan.rules.Event;

class DependencyIndexTest {
    private static final long NAMES = 1;
    private static final long RULES = 2;
    private static final Watches WATCHES =
            new Watches(Set.of(), true, Map.of("things", Set.of(new Watches.Field(NAMES, "entity_id"))), Set.of(RULES));

    private final List<Integer> dropped = new ArrayList<>();
    private final DependencyIndex index = new DependencyIndex(100);
    private final Cache<Integer, String> cache = index.newCache(WATCHES, dropped::add);

    @Test
    void aChangeDropsOnlyTheEntriesThatWatchThatFieldOfThatEntity() {
        put(1, 10L, 11L);
        put(2, 12L);

        index.apply(Change.parse("3 entity_id:11"));
        index.apply(Change.parse("1 entity_id:13 holder_id:11"));
        assertThat(dropped).isEmpty();
        index.apply(Change.parse("1 entity_id:13,11"));
        assertThat(dropped).containsExactly(1);
        assertThat(cache.get(1)).isNull();
        assertThat(cache.get(2)).isNotNull();
    }

    @Test
    void aChangeThatNamesNoEntityOrIsToATableWatchedWholeDropsEveryEntry() {
        for (String report : List.of("1", "1 holder_id:5", "2 entity_id:5", "")) {
            put(1, 10L);
            index.apply(Change.parse(report));
            assertThat(cache.isEmpty()).as(report).isTrue();
        }
    }

    @Test
    void aReportGivesEachFieldItsEntities() {
        assertThat(Change.parse("7 id:1,2 area:-9223372036854775808 holder: id:3"))
                .isEqualTo(new Change(
                        7, Map.of("id", List.of(1L, 2L, 3L), "area", List.of(Long.MIN_VALUE), "holder", List.of())));
    }

    @Test
    void aReportThatCannotBeReadMeansEverything() {
        List<String> reports = List.of(
                "", " ", "hello", "7 ", "7 id", "7 12", "7 id:x", "7 id:1,,2", "7 id:1.5", "7 id:" + "9".repeat(20));

        assertThat(reports)
                .allSatisfy(report -> assertThat(Change.parse(report)).isEqualTo(Change.EVERYTHING));
    }

    @Test
    void aRollbackDropsOnlyWhatWasAddedSinceTheLastCommit() {
        put(1, 10L);
        index.commit();
        put(2, 10L);
        index.rollBack();

        assertThat(dropped).containsExactly(2);
    }

    @Test
    void aCommitDropsTheOldestEntriesUntilTheWeightIsWithinItsLimit() {
        for (int key = 0; key < 53; key++) {
            put(key, 10L);
        }
        index.commit();

        assertThat(dropped).containsExactly(0, 1, 2);
        assertThat(index.weight()).isEqualTo(100);
    }

    @Test
    void longTextWeighsMoreAndAnEntryThatIsTooHeavyIsNotKept() {
        cache.put(1, "", List.of(new Event("", Map.of(Event.TEXT, "x".repeat(10_000)))), List.of());
        assertThat(index.weight()).isEqualTo(101);
        index.commit();

        assertThat(cache.isEmpty()).isTrue();
    }

    @Test
    void aResultThatIsNotDeterministicIsWatchedButNeverReused() {
        Cache<Integer, String> dice =
                index.newCache(new Watches(Set.of(), false, Map.of(), Set.of(RULES)), dropped::add);
        dice.put(1, "six", List.of(), List.of());

        assertThat(dice.get(1)).isNull();
        index.apply(Change.parse("2"));
        assertThat(dropped).containsExactly(1);
    }

    @Test
    void aSharedRowLastsAsLongAsOneOfItsUsers() {
        Entry shared = cache.share(row(10L), List.of());
        cache.put(1, "", List.of(), List.of(shared));
        cache.put(2, "", List.of(), List.of(shared));
        cache.remove(1);
        assertThat(index.weight()).isEqualTo(4);
        cache.remove(2);

        assertThat(index.weight()).isZero();
    }

    /** The model is each key's entities, with those of the entries that it was made from. */
    @Test
    void inAnyOrderOfCallsNoStaleEntryIsKeptAndNothingIsLeftBehind() {
        Random random = new Random(1);
        Map<Integer, List<Long>> model = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (int call = 0; call < 5_000; call++) {
            int key = random.nextInt(60);
            long entity = random.nextInt(80);
            switch (random.nextInt(20)) {
                case 0 -> index.rollBack();
                case 1 -> cache.remove(key);
                case 2, 3, 4, 5 -> {
                    index.commit();
                    assertThat(index.weight()).isBetween(0L, 100L);
                }
                case 6, 7 -> {
                    index.apply(Change.parse("1 entity_id:" + entity));
                    model.values().removeIf(entities -> entities.contains(entity));
                }
                default -> entries.addAll(putUsing(key, entity, random.nextInt(60), model));
            }
            assertThat(cache.get(key) == null || model.containsKey(key)).isTrue();
        }
        index.commit();
        model.keySet().forEach(cache::remove);

        assertThat(entries).hasSizeGreaterThan(1_000);
        assertThat(index.weight()).isZero();
        assertThat(index).extracting("linksByEntity").isEqualTo(Map.of());
        assertThat(index).extracting("oldestFirst").isEqualTo(Set.of());
        assertThat(entries).allMatch(entry -> entry.isDropped && entry.usedBy.isEmpty());
    }

    private List<Entry> putUsing(int key, long entity, int usedKey, Map<Integer, List<Long>> model) {
        if (cache.get(key) != null) {
            return List.of();
        }
        Cache.Result<String> used = cache.get(usedKey);
        List<Long> entities = new ArrayList<>(used == null ? List.of() : model.getOrDefault(usedKey, List.of()));
        entities.add(entity);
        model.put(key, entities);
        Entry shared = cache.share(row(entity), used == null ? List.of() : List.of(used.entry()));
        Entry own = cache.put(key, "", List.of(), List.of(shared)).entry();
        return List.of(shared, own);
    }

    private void put(int key, Long... things) {
        cache.put(key, "", List.of(row(things)), List.of());
    }

    private static Event row(Long... things) {
        return new Event("", Map.of("things", new Event.Entities(List.of(things))));
    }
}

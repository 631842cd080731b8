package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

/** A built-in module must declare each column that holds a key. docs/modules/references.md says how. */
@Slow
class DeclaredReferencesTest {
    /** Those that can hold text. A label is only for debugging. */
    private static final String COLUMNS = """
            SELECT attrelid::regclass AS relation, attname AS field, col_description(attrelid, attnum) AS comment,
                   typname = 'jsonb' AND relnamespace = 'public'::regnamespace AS may_nest_keys
            FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid JOIN pg_type ON pg_type.oid = atttypid
            WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('public', 'game', 'engine')
              AND attnum > 0 AND attgenerated = '' AND (typcategory = 'S' OR typname IN ('_text', 'jsonb', '_jsonb'))
              AND attrelid::regclass::text NOT IN ('engine.modules', 'engine.renames', 'entities')""";

    private static final String UNDECLARED = """
            SELECT relation || '.' || field FROM (%s) AS columns
            WHERE (may_nest_keys OR comment ~* '\\m(keys?|prefabs?|zones?)\\M'
                   OR field ~ '^(prefabs?|zones?|what|keys?|\\w+_keys?)$')
              AND NOT EXISTS (SELECT FROM engine.tables_with_keys() AS known
                              WHERE known.relation = columns.relation AND kinds ? field)
              AND engine.declared_kind(relation || '.' || field) IS NULL
            ORDER BY 1""".formatted(COLUMNS);

    /** These follow by a foreign key, or a trigger builds them again from a component. */
    private static final List<String> FOLLOWED_OTHERWISE = List.of(
            "engine.blueprints.prefabs",
            "engine.declarations.key",
            "engine.definitions.key",
            "engine.expectations.key",
            "engine.keys.key",
            "engine.quest_steps.what",
            "engine.start_rooms.key",
            "game.buildable.key_fields",
            "game.messages.key");

    @Test
    void everyColumnThatIsJsonOrIsDescribedAsAKeyIsDeclared() {
        try (TestDatabase database = TestDatabase.withEveryModule()) {
            assertThat(database.column(UNDECLARED))
                    .as("declare these under `references` in module.yaml, as `none` if they hold no key")
                    .isSubsetOf(FOLLOWED_OTHERWISE);
        }
    }

    @Test
    void noOldKeyIsLeftAnywhereOnceABundledWorldIsRenamed() {
        List<String> renamed = new ArrayList<>();
        for (BundledWorld world : List.of(BundledWorld.STARTER, BundledWorld.STATION)) {
            try (TestDatabase database = TestDatabase.of(world)) {
                database.execute("""
                        CREATE TEMP TABLE old AS
                        SELECT DISTINCT game.zone_of(key) AS key FROM engine.keys JOIN room_components USING (entity_id)
                        UNION ALL -- only names that are not also words of the game
                        SELECT 'prefab/' || name FROM prefab_components
                        WHERE name LIKE '%-%' AND strpos(components::text, name) = 0;
                        SELECT world.rename(key, key || '_new') FROM old""");
                renamed.addAll(database.column("TABLE old"));
                for (String query : database.column("""
                        SELECT format($$SELECT %1$L || ': ' || min(stored.%3$I::text) FROM %2$s AS stored
                                        WHERE stored.%3$I::text ~ %4$L HAVING count(*) > 0$$,
                                      relation || '.' || field, relation, field, pattern)
                        FROM (COLUMNS) AS columns, (
                            SELECT '(^|[{",])(' || string_agg(CASE WHEN key LIKE 'prefab/%'
                                THEN '(prefab/)?' || substr(key, 8) || '($|[}",:/])' ELSE key || '/' END, '|') || ')'
                            FROM old) AS all_old (pattern)
                        WHERE relation::text <> 'engine.blueprints'""".replace("COLUMNS", COLUMNS))) {
                    assertThat(database.column(query)).isEmpty();
                }
            }
        }
        assertThat(renamed).contains("abbey", "prefab/abbey-bailiff");
    }
}

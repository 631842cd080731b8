package rowan.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import rowan.testing.TestDatabase;

/** Writes docs/world/components.md from the registry, and fails when the committed page differs. */
class ComponentReferenceTest {
    private static final Path PAGE = Path.of("../docs/world/components.md");
    private static final String REGENERATE =
            "mvn -q -Dquick -pl server -am test -Dtest=ComponentReferenceTest -Dregenerate";

    private static final String LAYOUT = """
            # Components

            <!-- Generated from the registry by: %s -->

            Component `x` is the table `x_components`, and `world.attach(key, 'x', '{"field": value}')` gives it to an entity.
            A field whose name ends in `_id` takes a key. Play changes the fields marked *play*: editing content leaves those
            alone once they have changed, and a zone reset puts them back. [Actions and events](#actions-and-events) come last.
            A component that names no module is the kernel's.

            %s
            ## Actions and events

            A [trigger](../../modules/triggers/README.md) on an action runs before it and can refuse it. A trigger on an event runs
            afterwards.

            | Action | Event | Object | Target |
            |---|---|---|---|
            %s
            """;

    private static final String COMPONENTS = """
            SELECT format(E'## %s\\n\\n%s%s\\n', name, description, (
                SELECT format(' Module: [%1$s](../../modules/%1$s/README.md).', module.name) FROM engine.modules AS module
                WHERE module.name <> 'kernel' AND manifest -> 'components' -> components.name IS NOT NULL)) || coalesce(
                E'\\n| Field | Type | Default | Meaning |\\n|---|---|---|---|\\n' || (
                SELECT string_agg(format(E'| `%s`%s | %s | %s | %s |\\n',
                    attname, CASE WHEN attname = ANY (play_fields) THEN ' *play*' END,
                    format_type(atttypid, atttypmod),
                    coalesce('`' || regexp_replace(pg_get_expr(adbin, adrelid), '::[a-z ]+(\\[])?$', '') || '`',
                             CASE WHEN NOT attnotnull THEN 'null' END),
                    replace(col_description(attrelid, attnum), '|', '\\|')), '' ORDER BY attnum)
                FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
                WHERE attrelid = quote_ident(table_name)::regclass AND attname = ANY (engine.fields_of(table_name))), '')
            FROM components ORDER BY name COLLATE "C"
            """;

    private static final String EVENTS = """
            SELECT format('| %s | %s | %s | %s |', '`' || action || '`', '`' || event || '`', object, target)
            FROM game.trigger_events ORDER BY action COLLATE "C", event COLLATE "C"
            """;

    @Test
    void thePageSaysWhatTheRegistryDoes() throws IOException {
        try (TestDatabase database = TestDatabase.withEveryModule()) {
            String current = LAYOUT.formatted(
                    REGENERATE,
                    String.join("\n", database.column(COMPONENTS)),
                    String.join("\n", database.column(EVENTS)));
            if (Boolean.getBoolean("regenerate")) {
                Files.writeString(PAGE, current);
            }
            assertThat(PAGE)
                    .as("docs/world/components.md is stale. Run: %s", REGENERATE)
                    .usingCharset(UTF_8)
                    .hasContent(current);
        }
    }
}

package rowan.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rowan.content.Migrations;
import rowan.rules.Resources;
import rowan.testing.RunningServer;
import rowan.testing.Slow;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;

/** Opens a backup that each release made. It holds that release's migrations, so one that is edited fails here. */
@Slow
class ReleasesTest extends BackupFixture {
    /** A later release may add arguments with defaults, and columns. */
    private static final String NAMES_IN_USE = """
            SELECT concat_ws(' ', proname, place, argument, proargtypes[place - 1]::regtype)
            FROM pg_proc LEFT JOIN unnest(proargnames) WITH ORDINALITY AS arguments (argument, place) ON true
            WHERE pronamespace = 'world'::regnamespace
            UNION ALL
            SELECT table_name || '.' || field FROM components, unnest(engine.fields_of(table_name)) AS field""";

    /** What the backup's own content has made, and the views and the function that list every component. */
    private static final Pattern OF_CONTENT = Pattern.compile("angler|fishing_spot|fish_caught"
            + "|^view (engine.component_rows|entity_components) |^function engine.components_of\\(");

    static List<Path> releases() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/releases"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsWorldOpensWholeAndItsContentStillApplies(Path release) throws IOException, SQLException {
        Files.copy(release, file());
        restore(blank.address(), false);
        List<String> names = blank.column(NAMES_IN_USE);
        for (String name : List.of("R__fishing.sql", "R__mill.sql")) {
            String text =
                    blank.value("SELECT text FROM migrations.texts WHERE name = '%s' ORDER BY position DESC LIMIT 1"
                            .formatted(name));
            write(name, text + "\n-- Changed, so that it runs again.");
        }

        Migrations.apply(blank.address(), Optional.empty(), Optional.of(content()));

        assertThat(warnings).isEmpty();
        assertThat(names).contains("room 1 key text", "position_components.holder_id");
        assertThat(blank.column(NAMES_IN_USE)).containsAll(names);
        try (RunningServer server = new RunningServer(blank.address(), 0)) {
            TelnetClient ann = server.connect();
            play(ann, "connect Ann " + RunningServer.PASSWORD, "Mill Yard");
            play(ann, "inventory", "You are carrying a flour sack and a bun.");
            ann.await("8 coins");
            play(ann, "mail read", "The pond has perch.");
            play(ann, "bong", "The bell clangs.");
            play(ann, "north", "Pond Bank");
            play(ann, "fish in pond", "You cast");
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsSchemaIsUpgradedToWhatANewWorldHas(Path release) throws IOException, SQLException {
        Files.copy(release, file());
        restore(blank.address(), false);
        blank.execute("INSERT INTO engine.system_states (system, error) VALUES ('fighting/round', 'overflow')");

        Migrations.apply(blank.address(), Optional.empty(), Optional.empty());

        assertThat(catalogueOf(blank)).containsExactlyElementsOf(catalogueOf(world));
        assertThat(blank.column("SELECT system FROM system_faults")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsOwnNamesOutliveNewModulesWhichAreThenRefused(Path release) throws IOException, SQLException {
        Files.copy(release, file());
        restore(blank.address(), false);
        blank.execute("""
                CREATE TABLE recipe_components (
                    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE, dish text);
                SELECT world.component('recipe');
                SELECT world.attach('mill/yard', 'recipe', '{"dish": "porridge"}');
                SELECT world.verb('craft', ARRAY['craft']), world.verb('hide', ARRAY['hide'], otherwise => 'You duck.');
                SELECT world.message('cooked', actor => 'You cook {text}.');
                SELECT world.system('cook', 'verb', reads => '{craft}', sql => $$
                    SELECT 'cooked' AS kind, actor, dish AS text FROM batch, recipe_components
                $$);""");

        Migrations.apply(blank.address(), Optional.empty(), Optional.empty());

        write("R__crafting.sql", "SELECT world.enable_module('crafting');");
        assertThatThrownBy(() -> Migrations.apply(blank.address(), Optional.empty(), Optional.of(content())))
                .hasMessageContaining("the module crafting has the verb 'craft', and so has your content");
        try (RunningServer server = new RunningServer(blank.address(), 0)) {
            TelnetClient ann = server.connect();
            play(ann, "connect Ann " + RunningServer.PASSWORD, "Mill Yard");
            play(ann, "craft", "You cook porridge.");
            play(ann, "hide", "You duck.");
        }
        blank.execute("SELECT world.remove('system/cook'), world.remove('verb/craft')");
        assertThatThrownBy(() -> Migrations.apply(blank.address(), Optional.empty(), Optional.of(content())))
                .hasMessageContaining("the module crafting has the table 'recipe_components', and so has your world");
        assertThat(blank.column("SELECT dish FROM recipe_components")).containsExactly("porridge");
    }

    private static List<String> catalogueOf(TestDatabase database) {
        return database.column(Resources.read("catalogue.sql")).stream()
                .filter(OF_CONTENT.asPredicate().negate())
                .toList();
    }

    private static void play(TelnetClient player, String line, String answer) {
        player.send(line);
        player.await(answer);
    }
}

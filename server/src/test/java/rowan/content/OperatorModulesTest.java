package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import rowan.export.Export;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

@Slow
class OperatorModulesTest extends ModuleFixture {
    private static final String MANIFEST = "modules/fishing/module.yaml";
    private static final String CAST = "You cast a line into the still pond.";

    @Test
    void aNewModuleTakesItsPlaceWithoutApplyingTheOthersAgain() throws IOException {
        write("modules/suits/module.yaml", "title: Suits");
        apply();
        write("modules/air/module.yaml", "title: Air");
        assertThat(apply()).hasSize(1);
        assertThat(database.column("SELECT name || list_order FROM engine.modules WHERE NOT is_built_in ORDER BY 1"))
                .containsExactly("air0", "suits1");
    }

    @Test
    void aFightGoesOnUnderACopyOfCombatAndEndsUnderAnyOtherReplacement() throws IOException {
        write("R__den.sql", """
                SELECT world.start(world.room('den/mouth', 'Cave Mouth'));
                SELECT world.attach(world.thing('den/ox', 'an ox', place => 'den/mouth'), 'health', '{"max_health": 900}');
                """);
        apply();
        type("kill ox");
        String stock =
                BuiltInModules.load().named("combat").orElseThrow().manifest().onDisable();
        write("modules/blows/module.yaml", "replaces: combat\non_disable: " + stock);
        apply();
        assertThat(database.column("SELECT entity_id FROM fighting_components")).isNotEmpty();

        delete("modules/blows");
        database.execute("SELECT world.remove_module('blows')");
        write("modules/stunning/module.yaml", "replaces: combat");
        apply();
        assertThat(database.column("SELECT entity_id FROM fighting_components")).isEmpty();
    }

    @Test
    void aFileRemovesAModuleOnlyOnceItsFolderIsGoneAsWhenItIsRenamed() throws IOException {
        addFishing();
        write("R__tidy.sql", "SELECT world.remove_module('fishing');");
        assertThat(check().warnings().toString()).contains("its folder is still there");
        apply();
        assertThat(type("fish in pond")).containsExactly("You cast a line into the still pond.");

        Files.move(content.resolve("modules/fishing"), content.resolve("modules/angling"));
        write("R__tidy.sql", "SELECT world.remove_module('fishing'); -- now angling");
        apply();
        assertThat(database.column("SELECT name FROM world.modules WHERE NOT is_built_in"))
                .containsExactly("angling");
        assertThat(type("fish in pond")).containsExactly("Your line is already in the water.");
    }

    @Test
    void aModuleIsAppliedOnceAndEditedWhilePeoplePlay() throws IOException {
        addFishing();
        assertThat(check().files()).hasSize(4);
        assertThat(apply()).hasSize(4);
        assertThat(apply()).isEmpty();
        assertThat(type("fish in pond")).containsExactly(CAST);

        edit(MANIFEST, "A tug!", "A bite!");
        edit("modules/fishing/systems/cast_line.sql", "'already_fishing'", "'no_fish_there'");
        assertThat(FileStatus.of(Optional.of(database.address()), Optional.of(content)))
                .filteredOn(file -> file.state() != FileStatus.State.APPLIED)
                .containsExactly(new FileStatus(
                        FileStatus.State.CHANGED, content.resolve(MANIFEST).toString(), ""));
        assertThat(apply()).containsExactly(content.resolve(MANIFEST).toString());
        assertThat(type("fish in pond")).containsExactly("There are no fish in the still pond.");
        world.pass(Duration.ofSeconds(11));
        assertThat(type("wait")).contains("A bite! You land a striped perch, which flaps at your feet.");
        assertThat(type("help fishing")).anyMatch(line -> line.startsWith("Find still water"));
    }

    @Test
    void filesAsWindowsSavesThemAreTheSameModule() throws IOException {
        addFishing();
        apply();
        for (String file : List.of(MANIFEST, "modules/fishing/systems/bites.sql")) {
            String text = Files.readString(content.resolve(file)).replace("\n", "\r\n");
            Files.writeString(content.resolve(file), "\uFEFF" + text, StandardCharsets.UTF_16LE);
        }
        assertThat(apply()).isEmpty();
    }

    @Test
    void otherFilesOutrankAModulesDefinitionsWhicheverRanLast() throws IOException {
        addFishing();
        write("V1__rename.sql", "SELECT world.room('pond/bank', 'My Bank');");
        apply();
        edit("modules/fishing/functions/R__pond.sql", "'Pond Bank', 'Reeds", "'Mud Bank', 'Rushes");
        apply();
        assertThat(type("look")).startsWith("My Bank", "Rushes lean over brown water.");
    }

    @Test
    void aModuleWhoseFolderIsGoneStaysUntilItIsRemovedAndCanComeBack() throws IOException {
        addFishing();
        apply();
        delete("modules/fishing");
        assertThat(check().warnings().toString()).contains("world.remove_module('fishing')");
        apply();
        assertThat(type("fish in pond")).containsExactly(CAST);

        assertThat(database.value("SELECT world.remove_module('fishing')")).isEqualTo("t");
        assertThat(database.value("SELECT world.remove_module('fishing')")).isEqualTo("f");
        assertThat(type("fish in pond").get(0)).startsWith("You don't know how to");
        assertThat(database.value("SELECT count(*) FROM angler_components")).isEqualTo("1");

        addFishing();
        assertThat(apply()).noneMatch(path -> path.contains("V1__"));
        assertThat(type("fish in pond")).containsExactly("Your line is already in the water.");
    }

    @Test
    void theTutorialsFileCanBeTurnedIntoTheModule() throws IOException {
        Files.copy(Path.of("../docs/examples/R__fishing.sql"), content.resolve("R__fishing.sql"));
        apply();
        Files.delete(content.resolve("R__fishing.sql"));
        addFishing();
        assertThatThrownBy(this::apply).hasMessageContaining("world.remove('message/already_fishing')");
        write("V1__old.sql", "SELECT world.remove(key) FROM engine.keys WHERE key ~ '^(verb|system|message|event)/';");
        apply();
        assertThat(type("fish in pond")).containsExactly(CAST);
    }

    @Test
    void aCopyOfEveryBuiltInModuleAppliesUnchangedAndChangesNothing() throws IOException {
        String catalogue = Files.readString(Path.of("src/test/resources/catalogue.sql"));
        List<String> before;
        try (TestDatabase builtIn = TestDatabase.withEveryModule()) {
            before = builtIn.column(catalogue);
        }
        BuiltInModules.load().all().stream().skip(1).forEach(module -> NewModule.copy(content, module.name()));
        write("R__mill.sql", MILL);
        assertThat(check().warnings()).isEmpty();
        apply();
        List<String> after = database.column(catalogue);
        // These are generated with the components' ids, which follow the order in which modules are installed.
        assertThat(after)
                .hasSameSizeAs(before)
                .filteredOn(line -> !before.contains(line))
                .allMatch(line ->
                        line.matches("\\w+ (engine.components_of|engine.component_rows|entity_components)\\b.*"));
        assertThat(database.column("SELECT name FROM world.modules WHERE is_on AND is_built_in"))
                .containsExactly("kernel");
        assertThat(type("n")).contains("Grinding Floor");
        assertThat(type("goto mill/yard")).containsExactly("Only staff can do that.");
        assertThatThrownBy(() -> database.execute("SELECT world.disable_module('looking')"))
                .hasMessageContaining("no game can be played without it");
    }

    @Test
    void aReplacementsFunctionsOutliveAnUpgradeAndGoWithIt() throws IOException {
        String most = "SELECT game.max_coins()";
        String usual = database.value(most);
        write("modules/money/module.yaml", "replaces: coins");
        write(
                "modules/money/functions/R__most.sql",
                database.value("SELECT pg_get_functiondef('game.max_coins'::regproc)")
                        .replaceFirst("(?s)RETURN [^S].*", "RETURN 7"));
        apply();
        assertThat(database.value(most)).isEqualTo("7");
        assertThat(database.value("SELECT is_on FROM world.modules WHERE name = 'shops'"))
                .isEqualTo("t");

        Path file = content.resolve("modules/money/functions/R__most.sql");
        Path aside = Files.move(file, file.resolveSibling(".aside"));
        apply();
        assertThat(database.value(most)).isEqualTo(usual);
        Files.move(aside, file);
        apply();

        // As when a release has changed the built-in module's files, and the content folder is not at hand.
        database.execute("UPDATE engine.modules SET applied = engine.only_versioned(applied) WHERE name = 'coins'");
        delete("modules/money");
        apply();
        assertThat(database.value(most)).isEqualTo("7");

        assertThatThrownBy(() -> database.execute("SELECT world.disable_module('money')"))
                .hasMessageContaining("it is needed by");
        database.execute("SELECT world.remove_module('money')");
        assertThat(database.value(most)).isEqualTo(usual);
        assertThat(apply()).isEmpty();
    }

    @Test
    void aFaultInAModuleStaysWithItAndAnEditEndsIt() throws IOException {
        addFishing();
        edit(
                MANIFEST,
                "    every_ms: 1000",
                "    every_ms: 1000\n    precondition: {query: SELECT FROM angler_components HAVING 1 / count(*) > 0}");
        edit("modules/fishing/systems/cast_line.sql", "patience * 500", "500 / (patience - 10)");
        apply();
        assertThat(type("fish in pond").get(0)).startsWith("Something went wrong");
        assertThat(type("look")).startsWith("Pond Bank");
        assertThat(database.column("SELECT system FROM system_faults")).containsExactly("fishing/cast_line");

        edit("modules/fishing/systems/cast_line.sql", "500 / (patience - 10)", "patience * 500");
        apply();
        assertThat(type("fish in pond")).containsExactly(CAST);
        assertThat(database.column("SELECT system FROM system_faults")).isEmpty();
    }

    @Test
    void aModulesVerbsObeyRolesAndMutes() throws IOException {
        write("R__mill.sql", MILL);
        write("modules/chalk/module.yaml", """
                verbs:
                  - {name: chalk, patterns: ["chalk {text}"]}
                  - {name: wipe, patterns: [wipe], least_role: moderator}
                  - {name: teleport, patterns: [goto], replaces: goto}
                systems:
                  - {name: chalk, phase: verb, reads: [chalk, wipe, teleport]}
                messages:
                  chalked: {actor: Done.}
                """);
        write(
                "modules/chalk/systems/chalk.sql",
                "SELECT 'chalked' AS kind, actor FROM batch WHERE NOT '{}'::jsonb ? 'a';");
        apply();
        assertThat(type("chalk hello")).containsExactly("Done.");
        assertThat(type("wipe")).containsExactly("Only staff can do that.");
        assertThat(type("goto")).containsExactly("Only staff can do that.");
        database.execute(
                "INSERT INTO mutes (account_id, reason, muted_by, lasts) SELECT id, '', 'Mod', '1 hour' FROM accounts");
        assertThat(type("chalk hello").get(0)).contains("muted");
    }

    @Test
    void everyQueryOfAManifestMayHaveAQuestionMarkASemicolonAndAComment() throws IOException {
        write("R__mill.sql", MILL);
        write("modules/chalk/module.yaml", """
                verbs: [{name: chalk, patterns: [chalk]}]
                verbs_from: SELECT 'scrawl' AS pattern, 'chalk' AS verb, '' AS detail END
                warnings: SELECT 'dusty' AS kind, 'mill' AS key, '' AS detail END
                session:
                  sign_up_choices: SELECT 'scribe' AS name, '' AS description END
                systems:
                  - name: chalk
                    phase: verb
                    reads_from: SELECT 'chalk' END
                    precondition:
                      query: SELECT END
                messages:
                  chalked: {actor: Done.}
                """.replace("END", "WHERE jsonb_build_array('a') ? 'a'; -- why?"));
        write("modules/chalk/systems/chalk.sql", "SELECT 'chalked' AS kind, actor FROM batch");
        apply();
        assertThat(database.column("SELECT kind FROM world.warnings")).contains("dusty");
        assertThat(database.column("SELECT name FROM engine.sign_up_choices()")).contains("scribe");
        edit("modules/chalk/module.yaml", "AS description WHERE", "AS description WHERE false AND");
        apply();
        assertThat(type("scrawl")).containsExactly("Done.");
    }

    @Test
    void stepsInAFieldThatIsNotVettedAreRefused() throws IOException {
        write("modules/traps/module.yaml", "components: {trap: {buildable: builder, steps: actions}}");
        write("modules/traps/migrations/V1__traps.sql", """
                CREATE TABLE trap_components (
                    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE, actions jsonb)""");
        assertThatThrownBy(this::apply).hasMessageContaining("'actions', which must be named conditions or effects");
    }

    @Test
    void aModuleThatIsNewInAReleaseTakesNoNameUntilAFileEnablesIt() throws IOException {
        // As this world was before the release that brought `reports`.
        database.execute("""
                UPDATE engine.modules SET is_installed = false, is_enabled = false, applied = '{}' WHERE name = 'reports';
                SELECT engine.publish_modules()""");
        write("R__mill.sql", MILL + "SELECT world.verb('typo', ARRAY['typo'], otherwise => 'Mine.');");
        apply();
        assertThat(type("typo")).containsExactly("Mine.");
        assertThatThrownBy(() -> database.execute("SELECT world.enable_module('reports')"))
                .hasMessageContaining("in a content file");
        write("R__reports.sql", "SELECT world.enable_module('reports');");
        assertThatThrownBy(this::apply).hasMessageContaining("has the verb 'typo', and so has your content");

        write("R__mill.sql", MILL + "SELECT world.remove('verb/typo');");
        apply();
        assertThat(type("typo teh yard").get(0)).startsWith("Thank");
    }

    @Test
    void anExportRepeatsTheSwitchesThatWereMadeOutsideFiles() throws IOException {
        write("R__z.sql", "SELECT world.disable_module('vehicles'), world.disable_module('boards');");
        apply();
        database.execute("""
                SELECT world.disable_module('terrain'), world.disable_verb('kneel'),
                       world.verb('sheet', ARRAY['score'], replaces => 'score')""");
        String exported = Export.of(database.address(), null).text();
        assertThat(exported).doesNotContain("boards");
        write("R__built.sql", exported);
        try (TestDatabase other = TestDatabase.engine()) {
            Migrations.run(other.address(), Optional.empty(), Optional.of(content));
            assertThat(other.column("""
                            SELECT name FROM world.modules WHERE is_installed AND NOT is_on
                            UNION TABLE engine.disabled_verbs
                            UNION SELECT replaces FROM verb_components""")).containsExactlyInAnyOrder("boards", "terrain", "vehicles", "kneel", "score");
        }
    }
}

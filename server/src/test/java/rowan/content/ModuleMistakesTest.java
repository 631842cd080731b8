package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import rowan.Problem;
import rowan.testing.Slow;

@Slow
class ModuleMistakesTest extends ModuleFixture {
    /** The file, what is replaced in it and by what, and how the error begins. */
    private static final String MISTAKES = """
            module.yaml # title: Fishing # titel: Fishing # module.yaml:1: `titel` is no key here. The keys are: components,
            module.yaml # every_ms: 1000 # every: 1000 # module.yaml:20: `every` is no key here
            module.yaml # every_ms: 1000 # every_ms: soon # module.yaml:20: `every_ms` must be a whole number
            module.yaml # every_ms: 1000 # every_ms: 1000.5 # module.yaml:20: `every_ms` must be a whole number
            module.yaml # title: Fishing # title: 1.10 # module.yaml:1: `title` must be text. Put quotes around a number
            module.yaml # components: # --- # module.yaml:5: a manifest is one YAML document
            module.yaml # title: Fishing # title: *nothing # module.yaml:1: this is not valid YAML
            module.yaml # Has a line in # Has a line, left in # module.yaml:6: `left in the water.` is no key here. Between { and }
            module.yaml # help: | # audit: | # module.yaml:12: `audit` is no key here. The keys are: as_character, audited,
            module.yaml # object: {claim: nothing, prefer: SELECT entity_id FROM fishing_spot_components} # while_muted: yes # module.yaml:11: `while_muted` must be true or false
            module.yaml # every_ms: 1000 # every_ms: 5 # module.yaml:18: the system bites: a timer needs
            module.yaml # phase: timer # phase: tick # module.yaml:19: `phase` must be one of: cleanup, guard,
            module.yaml # reads: [fish] # reads: fish # module.yaml:17: `reads` must be a list
            module.yaml # reads: [fish] # reads: [fsh] # module.yaml:17: the system 'fishing/cast_line' reads 'fsh'
            module.yaml # "{Actor} lands {object}." # {Actor} lands {object}. # module.yaml:34: this is not valid YAML
            module.yaml # "{Actor} lands {object}." # {Actor} # module.yaml:34: `others` must be text
            module.yaml # lands {object} # lands {weight} # module.yaml:26: the message 'fish_caught' has the blank {weight}
            module.yaml # reeled_in: # line_cast: # module.yaml:35: this is not valid YAML: Duplicate
            module.yaml # reeled_in: # taken: # module.yaml:35: the module fishing has the message 'taken', and so has the module carrying
            module.yaml # angle {object} # angle {thing} # module.yaml: 'fish|angle {thing}' is not a pattern
            module.yaml # name: reel_in # name: reel # module.yaml:22: the SQL of the system reel must be in
            module.yaml # name: reel_in # name: bites # module.yaml:18: two systems have the name bites
            module.yaml # phase: reaction, # every_ms: 1, # module.yaml:22: the system reel_in needs a `phase`
            module.yaml # title: Fishing # depends: [shop] # module.yaml:1: there is no module shop. Did you mean shops?
            module.yaml # title: Fishing # depends: [fishing] # module.yaml: modules depend on each other in a circle
            module.yaml # title: Fishing # depends: [mail] # module.yaml: the module fishing needs mail, which is switched off
            module.yaml # title: Fishing # replaces: kernel # module.yaml: the kernel cannot be replaced
            module.yaml # title: Fishing # replaces: hunting # module.yaml:1: there is no built-in module hunting
            module.yaml # title: Fishing # name: angling # module.yaml:1: `name` is angling, but the folder is fishing
            module.yaml # title: Fishing # verbs_from: SELECT 'a' AS pattern # module.yaml:1: column "verb" does not exist, in `verbs_from`
            module.yaml # phase: reaction, # phase: reaction, reads_from: DELETE FROM bans, # module.yaml:22: the system reel_in: it must only read
            module.yaml # title: Fishing # hooks: {on_death: f} # module.yaml:1: there is no hook 'on_death'
            module.yaml # title: Fishing # hooks: {before_destroy: game.make} # module.yaml:1: the hook 'before_destroy' names the function 'game.make', which does not exist with the arguments (bigint[])
            module.yaml # title: Fishing # kept_on_reset: [{table: fish}] # module.yaml:1: `kept_on_reset` needs a `table` that exists
            module.yaml # title: Fishing # kept_on_reset: [{table: bans, game_times: [reason]}] # module.yaml:1: `game_times`: bans has no bigint column
            module.yaml # angler: { # angler: {bounds: {due: 5}, # module.yaml:6: the component 'angler' has no field 'due'
            module.yaml # angler: { # angler: {bounds: {due_ms: 0}, # module.yaml:6: the component 'angler' has `bounds` for 'due_ms'
            module.yaml # angler: { # angler: {makes: {due_ms: all}, # module.yaml:6: the component 'angler' has 'all' under `makes`
            module.yaml # angler: { # angler: {effects_may: add, # module.yaml:6: the component 'angler' needs an `effects_may`
            module.yaml # angler: { # angler: {checked_by: vet, # module.yaml:6: the component 'angler' names the function 'vet'
            module.yaml # angler: { # anglers: { # module.yaml:6: component "anglers" needs a table
            module.yaml # WHERE due_ms # WHERE ready_ms # module.yaml:21: the system bites: column "ready_ms" does not exist
            module.yaml # FROM fishing_spot_components} # FROM spots} # module.yaml:11: the object of the verb 'fish'
            module.yaml # title: Fishing # session: {shorthands: {f: fish}} # module.yaml:1: a shorthand is one punctuation mark
            module.yaml # title: Fishing # session: {signals: {contrl: [x]}} # module.yaml:1: `signals` must be one of: account_action,
            module.yaml # title: Fishing # session: {prompt_values: {bait: {field: b}}} # module.yaml:1: the prompt value 'bait' needs
            module.yaml # title: Fishing # session: {prompt_values: {b: {panel: bait, field: b}}} # module.yaml:1: a prompt value names the panel 'bait'
            module.yaml # name: reel_in, # name: reel_in, replaceable: true, replaces: fishing/reel_in, # module.yaml:22: following `replaces` from 'fishing/reel_in' leads back
            module.yaml # title: Fishing # session: {status_prompt: {message: nix}} # module.yaml:1: a status prompt needs
            module.yaml # title: Fishing # session: {sign_up_choices: SELECT nom} # module.yaml:1: column "nom" does not exist
            systems/bites.sql # game.make(catch # game.make(prey # systems/bites.sql:5: the system bites: column "prey"
            systems/reel_in.sql # kind, actor # kind, actor; SELECT 1 # systems/reel_in.sql: the system reel_in: it must be one statement
            migrations/V1__tables.sql # text NOT # txt NOT # migrations/V1__tables.sql:3:
            functions/R__pond.sql # place => 'pond/bank' # place => 'pond/bnk' # functions/R__pond.sql:3:
            """;

    @Test
    void eachMistakeIsNamedWithItsFileAndLineAndNothingIsApplied() throws IOException {
        database.execute("SELECT world.disable_module('mail')");
        SoftAssertions errors = new SoftAssertions();
        for (String line : MISTAKES.lines().toList()) {
            String[] parts = line.split(" # ", -1);
            addFishing();
            edit("modules/fishing/" + parts[0], parts[1], parts[2]);
            errors.assertThat(error()).startsWith(parts[3]);
        }
        errors.assertAll();
        assertThat(database.column("SELECT name FROM world.modules WHERE NOT is_built_in"))
                .isEmpty();
        assertThat(database.value("SELECT to_regclass('angler_components')")).isNull();
    }

    @Test
    void aFileThatWouldNeverRunIsRefused() throws IOException {
        addFishing();
        for (String stray : new String[] {"systems/extra.sql", "R__loose.sql", "functions/V2__late.sql"}) {
            write("modules/fishing/" + stray, "SELECT 1;");
            assertThat(error()).startsWith(stray);
            Files.delete(content.resolve("modules/fishing/" + stray));
        }
        Files.move(content.resolve("modules/fishing/module.yaml"), content.resolve("modules/fishing/module.yml"));
        assertThat(error()).isEqualTo("module.yml would never be read. Name it module.yaml.");
    }

    @Test
    void verbsThatReplaceEachOtherAreRefused() throws IOException {
        write("modules/air/module.yaml", "verbs: [{name: inhale, patterns: [inhale], replaces: exhale}]");
        write("modules/suits/module.yaml", "verbs: [{name: exhale, patterns: [exhale], replaces: inhale}]");
        assertThat(error()).contains("following `replaces` from 'inhale' leads back to it");
    }

    @Test
    void aManifestInTheWrongFolderIsRefused() throws IOException {
        for (String folder : new String[] {"air", "modules/mine/air", "modules"}) {
            write(folder + "/module.yaml", "title: Air");
            assertThat(error()).contains(folder + "/module.yaml would never be read");
            delete(folder);
        }
    }

    @Test
    void aFolderWithoutAManifestIsStillAFolderOfMigrations() throws IOException {
        write("modules/mill/R__mill.sql", MILL);
        assertThat(apply()).hasSize(1);
    }

    @Test
    void aBuiltInModulesNameOrVerbIsTakenOnlyByReplacingIt() throws IOException {
        write("modules/mail/module.yaml", "title: Post");
        assertThat(error()).contains("Add `replaces: mail`");
        delete("modules/mail");
        write("modules/post/module.yaml", "verbs: [{name: send_mail, patterns: [post]}]");
        assertThat(error()).contains("so has the module mail", "`replaces: send_mail`");
        write("modules/post/module.yaml", "verbs: [{name: letters, patterns: [mail]}]");
        assertThat(error()).contains("hidden verb");
        write("R__no_mail.sql", "SELECT world.disable_module('mail');");
        assertThat(apply()).hasSize(2);
    }

    private String error() {
        Throwable error = catchThrowable(this::apply);
        return error instanceof Problem
                ? error.getMessage().replace(content.resolve("modules/fishing") + "/", "")
                : "no Problem, but " + error;
    }
}

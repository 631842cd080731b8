package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a module or a replacement has changed does not outlast it. */
class ModuleRemovalTest extends ModuleFixture {
    @Test
    void aVerbGetsItsOwnRoleBack() throws IOException {
        List<String> usual = roles();
        database.execute("""
                SELECT world.verb('ban', replaces => 'ban', least_role => 'builder'),
                       world.verb('take', replaces => 'take', least_role => 'admin')""");
        write(
                "modules/lax/module.yaml",
                "verbs: [{name: mute, patterns: [mute], replaces: mute, least_role: builder}]");
        apply();
        assertThat(roles()).contains("ban builder t", "mute builder t", "take admin f");

        database.execute("SELECT world.remove('verb/ban'), world.remove('verb/take'), world.remove_module('lax')");
        assertThat(roles()).isEqualTo(usual);
    }

    @Test
    void aReplacementKeepsTheRankCheckAndARoleThatTheOperatorHasRaised() {
        database.execute("""
                SELECT world.verb('exile', replaces => 'ban');
                SELECT world.staff_verb('mute', 'admin');
                SELECT world.verb('mute', replaces => 'mute');
                SELECT world.remove('verb/mute')""");
        assertThat(roles()).contains("exile moderator t", "mute admin t");
    }

    @Test
    void aBuiltInModuleComesBackOnlyIfItCanRun() throws IOException {
        write("modules/sight/module.yaml", "replaces: looking");
        write("modules/carts/module.yaml", "replaces: vehicles");
        apply();
        assertThatThrownBy(() -> database.execute("SELECT world.disable_module('looking')"))
                .hasMessageContaining("no game can be played without it");

        database.execute("SELECT world.disable_module('terrain')");
        assertThatThrownBy(() -> database.execute("SELECT world.remove_module('carts')"))
                .hasMessageContaining("the module vehicles needs terrain");
        database.execute("SELECT world.disable_module('vehicles')");
        assertThat(database.value("SELECT world.remove_module('carts')")).isEqualTo("t");
    }

    @Test
    void aRemovedModuleTidiesUpAndTakesItsSystemsAndFaultsWithIt() throws IOException {
        addFishing();
        edit("modules/fishing/module.yaml", "title: Fishing", "on_disable: DELETE FROM angler_components; -- all");
        apply();
        type("fish in pond");
        database.execute("""
                UPDATE accounts SET role = 'admin';
                INSERT INTO engine.system_states (system, error, stays_off) VALUES ('fishing/bites', 'snag', true)""");
        assertThat(type("systems")).contains("fishing/cast_line: on").anyMatch(line -> line.endsWith("snag"));
        assertThat(database.value("SELECT count(*) FROM angler_components")).isEqualTo("1");

        database.execute("SELECT world.remove_module('fishing')");
        assertThat(type("systems")).containsExactly("No system has failed, and content has added none.");
        assertThat(database.value("SELECT count(*) FROM angler_components")).isEqualTo("0");
    }

    @Test
    void buildersMayEditAComponentOnlyWhileItsModuleIsInstalled() throws IOException {
        String role = "SELECT least_role FROM game.buildable WHERE component = 'trap'";
        write("modules/traps/module.yaml", "components: {trap: {buildable: builder, steps: effects}}");
        write("modules/traps/migrations/V1__traps.sql", """
                CREATE TABLE trap_components (
                    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE, effects jsonb)""");
        apply();
        assertThat(database.column(role)).containsExactly("builder");
        database.execute("SELECT world.remove_module('traps')");
        assertThat(database.column(role)).isEmpty();
        apply();
        assertThat(database.column(role)).containsExactly("builder");
    }

    private List<String> roles() {
        return database.column("SELECT concat_ws(' ', verb, least_role, on_a_player) FROM staff_verbs ORDER BY verb");
    }
}

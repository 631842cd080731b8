package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An operator's module declares for its components what the built-in ones do. */
class ComponentRulesTest extends ModuleFixture {
    private static final String MANIFEST = "modules/fishing/module.yaml";
    private static final String PATIENCE = "SELECT max(patience) FROM fishing_spot_components";

    @BeforeEach
    void applyFishing() throws IOException {
        addFishing();
        apply();
    }

    @Test
    void boundsClampOldRowsHoldWhileTheModuleIsOffAndCanBeLifted() throws IOException {
        String update = "UPDATE fishing_spot_components SET patience = 500";
        database.execute(update);
        edit(MANIFEST, "buildable: builder", "buildable: builder, bounds: {patience: 60}");
        apply();
        assertThat(database.value(PATIENCE)).isEqualTo("60");

        database.execute("SELECT world.disable_module('fishing')");
        assertThatThrownBy(() -> database.execute(update))
                .hasMessageContaining("fishing_spot.patience must be at most 60, not 500");

        edit(MANIFEST, ", bounds: {patience: 60}", "");
        apply();
        database.execute(update);
        assertThat(database.value(PATIENCE)).isEqualTo("500");
    }

    @Test
    void aBuildersEditIsCheckedAsTheManifestSaysWhileTheModuleIsOff() throws IOException {
        edit(MANIFEST, "buildable: builder", "buildable: builder, makes: {catch: each}, checked_by: vet_spot");
        edit(MANIFEST, "title: Fishing", "title: Fishing\nreserved_zones: [bait]");
        write("modules/fishing/functions/R__vet.sql", """
                CREATE OR REPLACE FUNCTION vet_spot(builder bigint, key text, fields jsonb) RETURNS void
                LANGUAGE plpgsql AS $$ BEGIN IF fields -> 'patience' < '2' THEN RAISE 'Too quick.'; END IF; END $$;""");
        apply();
        type("look");
        database.execute("""
                UPDATE accounts SET role = 'builder';
                SELECT world.grant_zone('Ann', 'pond'), world.thing('keep/key', 'a key'), world.prefab('eel', '{}'),
                       world.disable_module('fishing')""");

        assertThat(attach("{\"catch\": \"keep/key\"}")).contains("not_granted");
        assertThat(attach("{\"catch\": \"eel\", \"patience\": 1}")).contains("Too quick.");
        assertThat(attach("{\"catch\": \"eel\"}")).doesNotContain("refused");
        assertThatThrownBy(() -> database.execute("SELECT world.grant_zone('Ann', 'bait')"))
                .hasMessageContaining("rules for the whole world");
    }

    private String attach(String fields) {
        return database.value("""
                SELECT game.build(character_id, 'attach', '{"key": "pond/bank", "component": "fishing_spot", "fields": %s}')
                FROM accounts""".formatted(fields));
    }
}

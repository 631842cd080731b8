package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.export.Export;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class DeclaredGaugesTest {
    private static final String WATCHES = """
            SELECT concat_ws(' ', name, is_deterministic, watch ->> 'column_name', watch ->> 'field')
            FROM engine.cached_queries, jsonb_array_elements(watches) AS watch
            WHERE watch ->> 'relation' = 'public.carrier_components' AND name ~ '^panel' ORDER BY name""";

    @Test
    void aManifestsGaugePanelAndPromptComeAndGoWithItsModule() {
        TestDatabase database = TestDatabase.starter().withModule("""
                session:
                  gauges:
                    load: {component: carrier, field: capacity, maximum: 900, label: Load}
                  text_panels:
                    back:
                      title: Back
                      watches: [carrier]
                      sql: SELECT 'Most' AS label, capacity AS value FROM carrier_components WHERE entity_id = actor
                  prompt: "{max_load} >"
                """);
        database.execute("SELECT engine.track_changes()");
        try (SteppedWorld world = new SteppedWorld(database)) {
            SteppedWorld.Player ann = world.connect("Ann");
            world.settle();
            ann.takeData();
            world.settle();
            assertThat(ann.takeOutputs().toString())
                    .contains("\"maxload\": 900", "Rowan.Panel.back", "{\"key\":\"load\",\"label\":\"Load\"", "900 >");
            assertThat(database.column(WATCHES))
                    .as("a change to one carrier refreshes only that viewer")
                    .isEqualTo(List.of("panel/back t actor entity_id", "panels/vitals t actor entity_id"));

            database.execute("SELECT world.disable_module('test')");
            world.reloadRules();
            ann.run("look");
            assertThat(ann.takeOutputs().toString()).contains("Char.Vitals").doesNotContain("maxload", "\"back\"");
        }
    }

    @Test
    void anExportBuildsThemAgain() {
        String state = """
                SELECT concat((SELECT array_agg(gauges ORDER BY name) FROM engine.gauges),
                              (SELECT array_agg(entry - 'entity_id') FROM engine.text_panels), game.currency(true),
                              (SELECT title FROM "client.branding_components"))""";
        try (TestDatabase first = TestDatabase.engine();
                TestDatabase second = TestDatabase.engine()) {
            first.execute("""
                    SELECT world.gauge('load', 'carrier', 'capacity', '900'), world.prompt('{load} >'),
                           world.panel('back', 'Back', 'SELECT ''It''''s'' AS label'), world.branding('Ring'),
                           world.currency('credit')""");
            second.execute(Export.of(first.address(), null).text());
            assertThat(second.value(state))
                    .contains("load", "Back", "creditsRing")
                    .isEqualTo(first.value(state));
        }
    }
}

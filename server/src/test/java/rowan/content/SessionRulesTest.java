package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;

/** An operator's module can ask of a session whatever a built-in one can. */
class SessionRulesTest extends ModuleFixture {
    private static final String MANIFEST = """
            title: Diving
            verbs:
              - {name: dive, patterns: [dive]}
              - {name: pilot, patterns: ["pilot {object}"]}
              - {name: dredge, patterns: ["dredge {words}"], fallback_for: take}
              - {name: scope, patterns: [scope, "scope {words}"], short_for: "examine {words|drone}"}
              - {name: circle, patterns: [circle], short_for: circle, otherwise: Once.}
            systems:
              - {name: act, phase: verb, reads: [dive, pilot, dredge]}
              - {name: air, phase: view, reads: [panel_air, ask_depth]}
            session:
              signals: {control: [piloted], status_prompt: [dived]}
              shorthands: {"~": dive}
              panels: {air: Diving.Air}
              requests: {Diving.Depth: ask_depth}
              prompt_values:
                air: {panel: air, field: left, suffix: "%"}
              status_prompt: {message: air_prompt, while_showing: air}
              sign_up_choices: SELECT 'gilled' AS name, 'Breathes water.' AS description;
            messages:
              dived: {actor: You dive.}
              dredged: {actor: "No {text} down there."}
              air_prompt: {actor: "Air {air} >"}
            """;

    private SteppedWorld.Player diver;

    @BeforeEach
    void install() throws IOException {
        write("modules/diving/module.yaml", MANIFEST);
        write("modules/diving/systems/act.sql", """
                SELECT CASE kind WHEN 'dive' THEN 'dived' WHEN 'pilot' THEN 'piloted' ELSE 'dredged' END AS kind,
                       actor, object, text FROM batch""");
        write("modules/diving/systems/air.sql", """
                SELECT 'data' AS kind, ARRAY[actor] AS audience,
                       CASE kind WHEN 'panel_air' THEN 'Diving.Air' ELSE 'Diving.Depth' END AS detail,
                       CASE kind WHEN 'panel_air' THEN '{"left": 80}' ELSE to_json(text)::text END AS text
                FROM batch""");
        write("R__sea.sql", """
                SELECT world.start(world.room('sea/deck', 'Deck')), world.prefab('gilled', '{"takeable": {}}');
                SELECT world.thing('sea/drone', 'a drone', 'sea/deck');""");
        apply();
        world = new SteppedWorld(database);
        diver = world.join("Ann").get(0);
    }

    @Test
    void itsPanelFeedsClientsAndPromptsUntilItIsSwitchedOff() {
        diver.showPrompts();
        assertThat(diver.run("~")).containsExactly("You dive.", "(prompt) Air 80% > ");
        assertThat(diver.run("prompt O2:{air} >")).endsWith("(prompt) O2:80% > ");
        diver.takeData();
        assertThat(diver.run("save")).contains("[Diving.Air] {\"left\": 80}");
        for (int i = 0; i < 2; i++) {
            diver.session().data("diving.depth", "\"reef\"");
            world.settle();
            assertThat(diver.read()).containsExactly("[Diving.Depth] \"reef\"");
        }
        assertThat(diver.takeOutputs().toString()).contains("Rowan.Panels, [\"air\",", "\"dive\"");

        switchOff();

        assertThat(diver.takeOutputs().toString())
                .contains("Rowan.Panels", "Rowan.Verbs")
                .doesNotContain("\"air\"", "\"dive\"");
        assertThat(diver.run("save")).endsWith("(prompt) > ");
    }

    @Test
    void itsVerbsCanBeFallbacksAndAbbreviationsAndGiveControl() {
        assertThat(diver.run("take pearl")).containsExactly("No pearl down there.");
        assertThat(diver.run("scope")).containsExactly("You see nothing special about the drone.");
        assertThat(diver.run("scope me")).containsExactly("You see nothing special about yourself.");
        assertThat(diver.run("circle")).containsExactly("Once.");
        assertThat(diver.run("pilot me")).doesNotContain("(disconnected)");
        assertThat(diver.run("pilot drone")).contains("Ann is here.");

        switchOff();

        assertThat(diver.read()).contains("You can see a drone here.");
    }

    @Test
    void aNewCharacterIsMadeOfItsSignUpChoice() {
        assertThat(database.value("SELECT prefabs FROM instance_components JOIN accounts ON character_id = entity_id"))
                .isEqualTo("{character,gilled}");
    }

    private void switchOff() {
        database.execute("SELECT world.disable_module('diving')");
        world.reloadRules();
        world.settle();
    }
}

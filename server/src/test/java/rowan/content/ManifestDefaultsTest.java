package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What a manifest leaves out or abbreviates. */
class ManifestDefaultsTest extends ModuleFixture {
    @Test
    void aVerbHasTheDefaultsOfWorldVerbAndAnAliasStandsForItsAnchor() throws IOException {
        write("R__start.sql", "SELECT world.start(world.room('dome/hub', 'Hub'));");
        write("modules/air/module.yaml", """
                verbs:
                  - {name: sheet, replaces: score, otherwise: &reply All is well.}
                  - {name: check_air, otherwise: *reply}
                  - {name: hum}
                """);
        apply();
        assertThat(type("score")).containsExactly("All is well.");
        assertThat(type("check air")).containsExactly("All is well.");
        assertThat(type("hum")).containsExactly("Nothing happens.");
        assertThat(type("help hum")).contains("hum or hum THING");
        assertThat(type("help")).anyMatch(line -> line.contains("Yourself") && line.contains("score"));

        write("modules/suits/module.yaml", "verbs: [{name: drone, replaces: hum}]");
        assertThatThrownBy(this::apply).hasMessageContaining("module.yaml:1: the verb drone needs `patterns`");
    }
}

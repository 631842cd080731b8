package rowan.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import rowan.content.Migrations;
import rowan.testing.Slow;

/** Upgrades a world that was built before numbers had bounds and triggers had builders. */
@Slow
class OldBuildingTest extends BackupFixture {
    private static final String BUILT = """
            SELECT world.room('old/den'), world.room('far/away');
            SELECT world.prefab('giant', '{"name": {"name": "a giant"}, "health": {"health": 2000000000}}');
            SELECT world.thing('old/ogre', 'an ogre', place => 'old/den', prefabs => '{giant}');
            SELECT world.attach('old/ogre', 'level', '{"health_per_level": 1000000000}');
            SELECT engine.create_account('Olga', '');
            UPDATE accounts SET role = 'builder' WHERE name = 'Olga';
            SELECT world.grant_zone('Olga', 'old');
            SELECT world.trigger('far/own', 'said', 'old/ogre', world.then_tell('Yes.'));
            SELECT game.build(character_id, 'attach', '{"key": "old/ogre", "component": "trigger", "fields":
                       {"event": "said", "subject": "old/ogre", "effects": [{"do": "tell", "text": "Hm."}]}}'),
                   game.build(character_id, 'detach', '{"key": "old/ogre", "component": "trigger"}'),
                   game.build(character_id, 'attach', '{"key": "old/ear", "is_new": true, "component": "trigger",
                       "fields": {"event": "said", "subject": "old/den", "effects": []}}')
            FROM accounts WHERE name = 'Olga';
            """;
    private static final String BUILDERS = """
            SELECT key FROM engine.keys JOIN accounts ON id = engine.builder_of(entity_id, 'trigger')
            WHERE name = 'Olga'""";
    private static final String UNDO =
            "SELECT game.build(character_id, 'undo', '{}') FROM accounts WHERE name = 'Olga'";

    @Test
    void itsNumbersStopAtTheirBoundsAndItsTriggersHaveBuilders() throws IOException, SQLException {
        Files.copy(ReleasesTest.releases().get(0), file());
        restore(blank.address(), false);
        blank.execute(BUILT);

        Migrations.apply(blank.address(), Optional.empty(), Optional.empty());

        assertThat(numbersOf("world.id('old/ogre')")).isEqualTo("1000000000 1000000");
        assertThat(blank.column(BUILDERS)).containsExactly("old/ear");
        blank.execute(UNDO + ";" + UNDO);
        assertThat(blank.column(BUILDERS)).containsExactly("old/ogre");

        blank.execute("DELETE FROM entities WHERE id = world.id('old/ogre'); SELECT world.reset('old')");
        assertThat(numbersOf("world.id('old/ogre')")).isEqualTo("1000000000 1000000");
        blank.execute("SELECT world.attach('old/ogre', 'level', '{\"worth\": 5}'); SET rowan.in_play = on");
        assertThat(numbersOf(blank.value("SELECT game.make('giant', world.id('old/den'))")))
                .isEqualTo("1000000000");
    }

    private String numbersOf(String entity) {
        return blank.value("SELECT concat_ws(' ', max_health, health_per_level) FROM health_components"
                + " LEFT JOIN level_components USING (entity_id) WHERE entity_id = " + entity);
    }
}

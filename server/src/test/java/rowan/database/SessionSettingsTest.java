package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import rowan.content.BundledWorld;
import rowan.content.Migrations;
import rowan.content.Sql;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class SessionSettingsTest {
    private static final List<String> UNUSUAL_DEFAULTS = List.of(
            "search_path = elsewhere",
            "statement_timeout = '100ms'",
            "lock_timeout = '1ms'",
            "idle_session_timeout = '5s'",
            "idle_in_transaction_session_timeout = '200ms'",
            "default_transaction_isolation = serializable",
            "session_replication_role = replica",
            "standard_conforming_strings = off",
            "array_nulls = off",
            "transform_null_equals = on",
            "quote_all_identifiers = on",
            "exit_on_error = on",
            "client_min_messages = error",
            "plpgsql.extra_errors = 'all'");

    @Test
    void aWorldIsMadeAndPlayedWhateverTheDatabasesDefaults() throws SQLException {
        try (TestDatabase database = TestDatabase.blank()) {
            String name = database.value("SELECT current_database()");
            UNUSUAL_DEFAULTS.forEach(setting -> database.execute("ALTER DATABASE " + name + " SET " + setting));
            Migrations.run(database.address(), Optional.of(BundledWorld.NONE), Optional.empty());
            try (Connection connection = database.address().connect()) {
                assertThat(Sql.column(connection, "SELECT name FROM pg_settings WHERE source = 'database'"))
                        .isEmpty();
                assertThat(Sql.column(connection, "SHOW search_path")).containsExactly("public, elsewhere");
            }
            database.execute("""
                    SELECT world.start(world.room('t/hall'));
                    SELECT world.attach(world.thing('t/fig', 'a fig', place => 't/hall'), 'takeable')""");
            try (SteppedWorld world = new SteppedWorld(database)) {
                assertThat(world.join("Ann").get(0).run("take fig")).containsExactly("You take the fig.");
            }
        }
    }

    @Test
    void optionsAreHonouredOrRefusedByName() throws SQLException {
        try (TestDatabase database = TestDatabase.blank()) {
            String url = database.address().psqlUrl();
            var honoured = Map.of("PGOPTIONS", "-c work_mem=7MB -c search_path=", "PGTZ", "Asia/Tokyo");
            try (Connection connection = DatabaseAddress.parse(url, honoured).connect()) {
                assertThat(Sql.column(
                                connection,
                                "SELECT current_setting(unnest('{work_mem, TimeZone, search_path}'::text[]))"))
                        .containsExactly("7MB", "Asia/Tokyo", "public");
            }
            var overruled = DatabaseAddress.parse(url, Map.of("PGOPTIONS", "-c lock_timeout=5s"));
            assertThatThrownBy(() -> OutsideDatabase.open(overruled))
                    .hasMessageContainingAll("Rowan sets lock_timeout itself", "PGOPTIONS");
        }
    }
}

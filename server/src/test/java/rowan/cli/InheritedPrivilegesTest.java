package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.content.SchemaObject;
import rowan.content.Sql;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

/** The built-in role pg_monitor stands for another application's, so that no role outlives a test. */
@Slow
class InheritedPrivilegesTest extends CommandFixture {
    private static final String GENEROUS_DEFAULTS = """
            ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO pg_monitor WITH GRANT OPTION;
            ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO pg_monitor;
            ALTER DEFAULT PRIVILEGES GRANT ALL ON SCHEMAS TO pg_monitor;
            ALTER DEFAULT PRIVILEGES GRANT ALL ON FUNCTIONS TO pg_monitor;
            ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT ON TABLES TO PUBLIC""";
    private static final String DEFAULTS = "SELECT concat(defaclnamespace, defaclacl) FROM pg_default_acl ORDER BY 1";
    private static final String GRANTS = """
            SELECT concat_ws(' ', name, privilege_type) FROM (
                SELECT relname::text, relacl, relowner FROM pg_class WHERE oid >= 16384
                UNION ALL SELECT nspname, nspacl, nspowner FROM pg_namespace WHERE oid >= 16384
                UNION ALL SELECT proname, proacl, proowner FROM pg_proc
                          WHERE oid >= 16384 AND pronamespace::regnamespace::text !~ '^pg_temp'
                UNION ALL SELECT attname, attacl, 10 FROM pg_attribute WHERE attrelid >= 16384
            ) AS objects (name, acl, owner), aclexplode(acl)
            WHERE grantee <> owner AND (grantee, privilege_type) <> (0, 'EXECUTE')""";
    private static final String REPORTS = """
            CREATE VIEW logins AS SELECT * FROM accounts;
            CREATE TABLE scores (id serial);
            GRANT SELECT ON scores TO pg_monitor;
            DO $$ BEGIN GRANT SELECT ON entities TO pg_monitor; END $$;
            GRANT SELECT (name) ON accounts TO pg_monitor;
            GRANT SELECT ON letters TO pg_monitor;
            REVOKE SELECT ON letters FROM pg_monitor;
            """;
    private static final List<String> GRANTED = List.of("scores SELECT", "entities SELECT", "name SELECT");

    @Test
    void newRestoredAndResetWorldsHaveOnlyWhatContentGrants() throws IOException {
        try (TestDatabase database = TestDatabase.blank()) {
            database.execute(GENEROUS_DEFAULTS);
            List<String> defaults = database.column(DEFAULTS);
            String file = home.resolve("world.backup").toString();
            content(REPORTS);
            for (String[] command : new String[][] {
                {"content", "apply", "--world", "none"},
                {"backup", file},
                {"restore", "--force", file},
                {"reset", "--yes"}
            }) {
                rowan(database, 0, command);
                assertThat(database.column(GRANTS)).as(command[0]).containsExactlyInAnyOrderElementsOf(GRANTED);
                assertThat(database.column(DEFAULTS)).isEqualTo(defaults);
            }
        }
    }

    @Test
    void contentCanChangeTheDefaultsButInheritsNothingFromThem() throws IOException {
        try (TestDatabase database = TestDatabase.engine()) {
            database.execute("ALTER DEFAULT PRIVILEGES GRANT DELETE ON TABLES TO pg_monitor");
            content("""
                    ALTER DEFAULT PRIVILEGES REVOKE DELETE ON TABLES FROM pg_monitor;
                    ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO pg_monitor;
                    CREATE TABLE scores ()""");
            rowan(database, 0, "content", "apply");
            database.execute("CREATE TABLE by_hand ()");
            assertThat(database.column(GRANTS)).containsExactly("by_hand SELECT");
        }
    }

    @Test
    void anUpgradeRevokesWhatWasInheritedAndKeepsWhatWasGranted() throws SQLException {
        try (TestDatabase database = TestDatabase.engine()) {
            database.execute(GENEROUS_DEFAULTS);
            applyAsTheFirstReleaseDid(database, """
                    CREATE SCHEMA farm;
                    CREATE FUNCTION farm.price() RETURNS integer RETURN 1;
                    CREATE TABLE farm.hens (id integer GENERATED ALWAYS AS IDENTITY, name text);
                    CREATE VIEW logins AS SELECT * FROM accounts;
                    CREATE TABLE scores (id serial);
                    CREATE TABLE eggs ();
                    CREATE TABLE gone ();
                    GRANT SELECT ON gone TO pg_monitor;
                    DROP TABLE gone;
                    GRANT SELECT ON scores, logins TO pg_monitor;
                    REVOKE SELECT ON logins FROM pg_monitor;
                    DO $$ BEGIN GRANT INSERT ON eggs TO pg_monitor; END $$""");
            database.execute("""
                    GRANT SELECT (name) ON farm.hens TO pg_monitor; GRANT DELETE ON eggs TO pg_signal_backend;
                    CREATE SEQUENCE theirs""");

            rowan(database, 0, "content", "apply", "--shared-db");
            assertThat(database.column(GRANTS))
                    .containsExactlyInAnyOrder(
                            "scores SELECT",
                            "eggs INSERT",
                            "name SELECT",
                            "eggs DELETE",
                            "theirs SELECT",
                            "theirs UPDATE",
                            "theirs USAGE");

            database.execute("GRANT SELECT ON logins TO pg_monitor");
            rowan(database, 0, "content", "apply");
            assertThat(database.column(GRANTS)).contains("logins SELECT");
        }
    }

    @Test
    void anUpgradeKeepsGrantsOnWhatIsOlderThanTheDefaults() {
        try (TestDatabase database = TestDatabase.engine()) {
            database.execute("""
                    GRANT SELECT ON bans TO pg_monitor; ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO pg_monitor;
                    COMMENT ON SCHEMA migrations IS NULL""");
            rowan(database, 0, "content", "apply");
            assertThat(database.column(GRANTS)).containsExactly("bans SELECT");
        }
    }

    /** With the defaults in force, and no record of whether the database is shared. */
    private static void applyAsTheFirstReleaseDid(TestDatabase database, String sql) throws SQLException {
        try (Connection connection = database.address().connect()) {
            connection.setAutoCommit(false);
            Sql.execute(connection, sql + "; COMMENT ON SCHEMA migrations IS NULL");
            Sql.column(connection, """
                    INSERT INTO migrations.texts (layer, name, shapes_schema, text)
                    VALUES ('operator', 'V1__farm.sql', true, ?) RETURNING name""", sql);
            SchemaObject.claimForMigrations(connection);
            connection.commit();
        }
    }

    private void content(String sql) throws IOException {
        Path folder = Files.createDirectories(home.resolve("content"));
        Files.writeString(folder.resolve("V1__reports.sql"), sql);
        environment.put("ROWAN_CONTENT", folder.toString());
    }
}

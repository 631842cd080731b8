package rowan.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import rowan.Problem;
import rowan.content.Migrations;
import rowan.testing.RunningServer;
import rowan.testing.Slow;
import rowan.testing.TelnetClient;

@Slow
class WorldResetTest extends BackupFixture {
    private static final String PEOPLE = """
            SELECT concat_ws(' ', id, name, password_hash, role, created_at,
                             (SELECT reason FROM bans WHERE account_id = accounts.id),
                             (SELECT zone FROM zone_grants WHERE account_id = accounts.id),
                             (SELECT expansion FROM aliases WHERE character_id = accounts.character_id),
                             (SELECT text || ' from ' || author.name FROM letters
                              JOIN accounts AS author ON author.character_id = author_id
                              WHERE letters.character_id = accounts.character_id))
            FROM accounts
            UNION ALL SELECT addresses::text FROM bans WHERE addresses IS NOT NULL
            UNION ALL SELECT staff_audit::text FROM staff_audit
            UNION ALL SELECT audit_failures::text FROM game.audit_failures
            ORDER BY 1""";

    @Test
    void theWorldStartsOverAndItsPeopleStay() throws IOException, SQLException {
        apply("R__mill.sql", MILL);
        world.execute("SELECT nextval(pg_get_serial_sequence('accounts', 'id'))");
        try (RunningServer server = new RunningServer(world.address(), 0)) {
            TelnetClient ann = server.signUp("Ann");
            server.signUp("Bob");
            ann.send("take fig");
            ann.await("You take the fig.");
        }
        world.execute("""
                UPDATE accounts SET role = 'builder' WHERE name = 'Ann';
                INSERT INTO zone_grants SELECT id, 'mill' FROM accounts WHERE name = 'Ann';
                INSERT INTO aliases SELECT character_id, 'f', 'take fig' FROM accounts WHERE name = 'Ann';
                INSERT INTO bans (account_id, reason) SELECT id, 'rude' FROM accounts WHERE name = 'Bob';
                INSERT INTO bans (addresses) VALUES ('192.0.2.0/24');
                INSERT INTO staff_audit (staff, verb, arguments) VALUES ('Ann', 'ban', 'Bob');
                INSERT INTO game.audit_failures SELECT id, 'no_length' FROM staff_audit;
                INSERT INTO letters (character_id, number, author_id, author, text, written_ms)
                SELECT min(character_id), 1, max(character_id), 'Bob', 'Sorry', 0 FROM accounts;
                SELECT world.room('mill/shed')""");
        List<String> people = world.column(PEOPLE);
        write("R__more.sql", "SELECT world.room('more/' || n) FROM generate_series(1, 5) AS n");

        assertThat(reset(() -> {})).isEqualTo(2);
        assertThat(warnings).singleElement().asString().contains("content export", "mill/shed");
        assertThat(world.column(PEOPLE)).isEqualTo(people).anyMatch(line -> line.endsWith("Sorry from Bob"));
        assertThat(world.column("SELECT key FROM engine.keys"))
                .contains("more/5")
                .doesNotContain("mill/shed");
        assertThat(Migrations.apply(world.address(), Optional.empty(), Optional.of(content())))
                .isEmpty();
        world.execute("INSERT INTO staff_audit (staff, verb, arguments) VALUES ('Ann', 'unban', 'Bob')");
        try (RunningServer server = new RunningServer(world.address(), 0)) {
            server.signUp("Cat");
            TelnetClient ann = server.connect();
            ann.send("connect Ann " + RunningServer.PASSWORD);
            ann.await("Mill Yard");
            ann.send("f");
            ann.await("You take the fig.");
        }
        warnings.clear();
        save();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aModuleSaysWhatIsKeptAndACharacterKeepsItsCalling() throws IOException {
        Files.createDirectories(content().resolve("modules/oaths/migrations"));
        write("modules/oaths/module.yaml", "kept_on_reset: [{table: oaths, game_times: [sworn_ms]}]");
        write("modules/oaths/migrations/V1__oaths.sql", """
                CREATE TABLE oaths (number serial, swearer bigint REFERENCES entities, sworn_ms bigint);""");
        apply("R__mill.sql", MILL + "; SELECT world.calling('miller'), world.calling('baker');");
        world.execute("""
                SELECT world.room('mill/shed'), engine.create_account('Ann', 'hash', 'miller');
                SELECT engine.create_account('Bob', 'hash', 'baker');
                UPDATE engine.clock SET now_ms = 5000;
                INSERT INTO oaths (swearer, sworn_ms) SELECT character_id, 4000 FROM accounts WHERE name = 'Bob';
                INSERT INTO oaths (swearer, sworn_ms) VALUES (world.id('mill/yard'), 0)""");

        reset(() -> {});
        world.execute("INSERT INTO oaths (swearer, sworn_ms) SELECT character_id, 0 FROM accounts WHERE name = 'Ann'");
        assertThat(world.column("""
                SELECT concat_ws(' ', number, name, sworn_ms, (game.calling_of(swearer)).name)
                FROM oaths LEFT JOIN accounts ON character_id = swearer ORDER BY number""")).containsExactly("1 Bob -1000 baker", "2 Ann 0 miller");
    }

    @Test
    void anAccountKeepsItsCharactersAndItsRecoveryCode() throws IOException {
        String accounts = """
                SELECT concat_ws(' ', name, cardinality(game.account_characters(character_id)), digest,
                                 game.ignores((SELECT character_id FROM accounts WHERE name = 'Bob'), character_id))
                FROM accounts LEFT JOIN engine.recovery_codes USING (character_id) ORDER BY name""";
        apply("R__mill.sql", MILL);
        world.execute("""
                SELECT world.room('mill/shed'), engine.create_account('Ann', 'hash'), engine.create_account('Bob', '');
                SELECT engine.set_recovery_code(character_id, 'hash', 'a'), engine.add_character(character_id, 'Cy'),
                       engine.add_character(character_id, 'Di') FROM accounts WHERE name = 'Ann';
                INSERT INTO ignorings SELECT max(character_id), min(character_id) FROM accounts WHERE name < 'C';
                SELECT game.delete_character(character_id) FROM accounts WHERE name = 'Ann'""");

        reset(() -> {});
        world.execute("SELECT engine.add_character(character_id, 'Ed') FROM accounts WHERE name = 'Bob'");

        assertThat(world.column(accounts)).containsExactly("Bob 2 f", "Cy 2 \\x61 t", "Di 2 \\x61 t", "Ed 2 f");
    }

    @Test
    void aResetThatIsNotConfirmedOrLacksSoundContentChangesNothing() throws IOException {
        apply("R__mill.sql", MILL);
        world.execute("SELECT engine.create_account('Ann', 'hash')");
        List<String> before = everythingIn(world);
        assertThatThrownBy(() -> reset(() -> {
                    throw new Problem("no");
                }))
                .hasMessage("no");
        assertThatThrownBy(() -> WorldReset.run(
                        world.address(), Optional.empty(), Optional.empty(), List.of(), warnings::add, () -> {}))
                .hasMessageContainingAll("R__mill.sql", "--content");
        write("R__more.sql", "SELECT world.exit('mill/yard', 'north', 'mill/nowhere')");
        assertThatThrownBy(() -> reset(() -> {})).hasMessageContainingAll("R__more.sql", "Nothing was changed");
        assertThat(everythingIn(world)).containsExactlyInAnyOrderElementsOf(before);
    }

    private int reset(Runnable confirmation) {
        return WorldReset.run(
                world.address(), Optional.empty(), Optional.of(content()), List.of(), warnings::add, confirmation);
    }
}

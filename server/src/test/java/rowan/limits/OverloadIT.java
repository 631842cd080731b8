package rowan.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static rowan.limits.SmallServer.eventually;
import static rowan.testing.RunningServer.PASSWORD;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.protocol.Limit;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

class OverloadIT {
    private static final String SORRY = "Sorry, the game is too busy for more players.";

    @Test
    void aSlowWorldSharesItsTimeEvenlyAndTakesNoNewcomersUntilItRecovers(@TempDir Path folder) throws Exception {
        try (TestDatabase database = Yard.create()) {
            database.execute("""
                    CREATE TABLE toil AS SELECT 0.0 AS seconds;
                    SELECT world.verb('toil', ARRAY['toil'], help => 'Takes its time.');
                    SELECT world.system('toil', 'verb', reads => '{toil}',
                                        sql => 'INSERT INTO notes (note) SELECT actor::text FROM batch');
                    -- A timer, since players whose own commands were slow would only be made to wait.
                    SELECT world.system('grind', 'timer', every => '100 ms',
                                        sql => $$SELECT '' AS kind FROM toil WHERE pg_sleep(seconds) IS NULL$$)""");
            SmallServer server = new SmallServer(
                    folder, Map.of("ROWAN_DB", database.address().psqlUrl()), "--load-test --max-wait-ms 200");
            try {
                overload(database, server);
            } finally {
                server.process.close();
            }
        }
    }

    private static void overload(TestDatabase database, SmallServer server) throws Exception {
        database.execute("""
                SELECT count(*) FROM unnest(ARRAY['Absent', 'Staff']) AS name, engine.create_account(name, '', NULL);
                UPDATE accounts SET role = 'moderator' WHERE name = 'Staff'""");
        List<TelnetClient> toilers = new ArrayList<>();
        for (String name : List.of("Ann", "Bob", "Cy", "Dee")) {
            toilers.add(server.signUp(name));
        }
        TelnetClient dropper = server.signUp("Eve");
        database.execute("""
                UPDATE accounts SET password_hash = (SELECT max(password_hash) FROM accounts) WHERE password_hash = '';
                UPDATE toil SET seconds = 0.3""");

        // One asks for far more than the others.
        toilers.get(0).send("toil\n".repeat(900));
        toilers.subList(1, 4).forEach(toiler -> toiler.send("toil\n".repeat(200)));
        eventually(() -> server.metric("rowan_overloaded") == 1);

        send(server, "create Fay").await(SORRY);
        TelnetClient absent = send(server, "connect Absent");
        absent.await(SORRY);
        send(server, "connect Staff").await("Exits:");
        dropper.close();
        send(server, "connect Eve").await("Exits:");
        assertThat(server.refusals(Limit.WAIT_MS)).isEqualTo(2);

        String latest = database.value("SELECT max(id) FROM notes");
        eventually(() ->
                database.column("SELECT 1 FROM notes WHERE id > " + latest).size() >= 16);
        List<Integer> shares = database.column("SELECT count(*) FROM notes GROUP BY note ORDER BY 1").stream()
                .map(Integer::valueOf)
                .toList();
        assertThat(shares).hasSize(4);
        assertThat(shares.get(3) - shares.get(0)).as("the spread of %s", shares).isLessThanOrEqualTo(2);
        assertThat(server.process.err())
                .contains(
                        "Its slowest system was grind (", "New logins are refused while commands wait for over 200 ms");

        database.execute("UPDATE toil SET seconds = 0");
        eventually(() -> server.metric("rowan_overloaded") == 0);
        absent.send("connect Absent " + PASSWORD);
        absent.await("Exits:");
        server.signUp("Fay");
    }

    private static TelnetClient send(SmallServer server, String words) {
        TelnetClient client = server.connect();
        client.send(words + " " + PASSWORD);
        return client;
    }
}

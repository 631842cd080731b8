package rowan;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.PackagedRowan;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** How the packaged server ends. */
class ServeIT {
    private final TestDatabase database = Yard.create();
    private final String url = database.address().psqlUrl();

    @TempDir
    private Path home;

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void aSecondServerIsRefusedAndSigtermSaysGoodbyeAndExitsWithZero() {
        try (PackagedRowan server = PackagedRowan.serve(home, "--db", url);
                TelnetClient ann = TelnetClient.connect(server.telnetPort())) {
            PackagedRowan.Result second =
                    PackagedRowan.run(home, "serve", "--db", url, "--telnet-port", "0", "--http-port", "0");
            assertThat(second.exit()).isEqualTo(1);
            assertThat(second.err()).contains("Another Rowan server is already running");
            ann.send("create Ann hazelnuts");
            ann.await("Exits: east");

            assertThat(server.terminate().exit()).isZero();
            assertThat(ann.awaitClosed()).contains("The server is stopping");
        }
    }

    @Test
    void aServerThatHasBeenSupersededExitsWithOne() {
        try (PackagedRowan server = PackagedRowan.serve(home, "--db", url);
                TelnetClient ann = TelnetClient.connect(server.telnetPort())) {
            database.execute("UPDATE engine.clock SET epoch = epoch + 1");
            ann.send("create Ann hazelnuts");

            assertThat(ann.awaitClosed()).doesNotContain("Exits:");
            PackagedRowan.Result result = server.finish("");
            assertThat(result.exit()).isEqualTo(1);
            assertThat(result.err()).contains("has taken over this world");
        }
    }
}

package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    @ParameterizedTest
    @CsvSource({"--players,0", "--players,20001", "--seconds,0", "--seconds,3601", "--warm-up,-1", "--warm-up,3601"})
    void aNumberOutOfRangeIsWrongUsage(String flag, String value) {
        StringWriter said = new StringWriter();

        int status = Main.run(Map.of(), new PrintWriter(said), new PrintWriter(said), "bench", flag, value);

        assertThat(status).isEqualTo(2);
        assertThat(said.toString())
                .startsWith("rowan: " + flag + " must be from")
                .contains("not " + value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --scenario busy             | --scenario must be one of standard, heavy, roaming, crowd, logins, idle, not busy.
            --transport ssh             | --transport must be one of telnet, websocket
            --scenario idle --players 5 | --scenario idle has no players
            --client lynx               | --client must be one of plain, gmcp, browser, not lynx.
            --client gmcp --transport websocket | --client gmcp connects by telnet.
            --client browser --transport telnet | --client browser connects by websocket.
            --server-jar no/such.jar    | --server-jar must be a file that can be read
            --scenario roaming --world none | --scenario roaming needs the bundled world.
            --logins 5                  | --logins needs --scenario logins.
            --json no/such/folder.json  | --json must be a file that can be written
            --plot .                    | --plot must be a file that can be written
            """)
    void aMistakeIsNamedBeforeAnythingStarts(String flags, String message) {
        StringWriter said = new StringWriter();

        int status =
                Main.run(Map.of(), new PrintWriter(said), new PrintWriter(said), ("bench " + flags).split(" ", -1));

        assertThat(status).isEqualTo(2);
        assertThat(said.toString()).startsWith("rowan: " + message);
    }
}

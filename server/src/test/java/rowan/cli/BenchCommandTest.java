package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    @ParameterizedTest
    @CsvSource({"--players,0", "--players,10001", "--seconds,0", "--seconds,3601", "--warm-up,-1", "--warm-up,3601"})
    void aNumberOutOfRangeIsWrongUsage(String flag, String value) {
        StringWriter said = new StringWriter();

        int status = Main.run(Map.of(), new PrintWriter(said), new PrintWriter(said), "bench", flag, value);

        assertThat(status).isEqualTo(2);
        assertThat(said.toString())
                .startsWith("rowan: " + flag + " must be from")
                .contains("not " + value);
    }
}

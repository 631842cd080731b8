package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rowan.protocol.Limit;

class LimitOptionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROWAN_MAX_CONNECTIONS | 0           | a whole number from 1 to 1000000, not 0.
            ROWAN_MAX_LINE_BYTES  | 4k          | a whole number from 256 to 8192, not 4k.
            ROWAN_MAX_WAIT_MS     | 9999999999  | a whole number from 0 to 60000, not 9999999999.
            ROWAN_METRICS_PORT    | 65536       | from 0 to 65535, not 65536.
            ROWAN_LOG_FORMAT      | xml         | JSON
            """)
    void aBadValueIsWrongUsage(String twin, String value, String message) {
        StringWriter err = new StringWriter();

        int status = Main.run(Map.of(twin, value), new PrintWriter(new StringWriter()), new PrintWriter(err), "serve");

        assertThat(status).isEqualTo(2);
        assertThat(err.toString()).contains(message, "The value comes from " + twin);
    }

    @ParameterizedTest
    @EnumSource(Limit.class)
    void eachLimitIsInTheManualAndPassesThroughCompose(Limit limit) throws IOException {
        String twin = "ROWAN_MAX_" + limit.name();

        assertThat(Files.readString(Path.of("../docs/operating/limits.md")))
                .contains(String.format(Locale.ROOT, "| `%s` | %,d |", limit.flag(), limit.standard()));
        assertThat(Files.readString(Path.of("../docker-compose.yml"))).contains(twin + ": ${" + twin + ":-}");
    }
}

package rowan.logging;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class LogLayoutTest {
    private static final String FORGERY = "x\n2026-01-01 00:00:00 INFO  Ann logged in\r\u001b[2J\u2028\u202e\"}";

    @Test
    void onlyAnEntrysFirstLineStartsAtTheMargin() {
        String entry = write(LogFormat.TEXT, FORGERY);

        assertThat(entry).doesNotContain("\r", "\u001b", "\u2028", "\u202e").contains("SQLException");
        assertThat(entry.lines().findFirst().orElseThrow()).matches("[-\\d]{10} [:\\d]{8} WARN  x");
        assertThat(entry.lines().skip(1)).isNotEmpty().allMatch(line -> line.startsWith("    "));
    }

    @Test
    void aJsonEntryIsOneLine() {
        String entry = write(LogFormat.JSON, FORGERY);

        JsonNode fields = JsonMapper.shared().readTree(entry);
        assertThat(entry).hasLineCount(1).endsWith("}\n");
        assertThat(fields.propertyNames()).containsExactly("time", "level", "logger", "thread", "message", "exception");
        assertThat(fields.path("message").asString()).startsWith("x\n2026").endsWith("\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            at postgres://rowan:zz@zzzz@db/rowan now         | at postgres://rowan:***@db/rowan now
            jdbc:postgresql://db/x?password=zzzzzz&ssl=true  | jdbc:postgresql://db/x?password=***&ssl=true
            jdbc:postgresql://db:5432/x?sslpassword=zzzzzz   | jdbc:postgresql://db:5432/x?sslpassword=***
            row (Ann $argon2id$v=19$m=8,t=1,p=1$c2FsdA$zzzz) | row (Ann $argon2id$***)
            """)
    void secretsAreHiddenInMessagesAndTraces(String message, String shown) {
        for (LogFormat format : LogFormat.values()) {
            assertThat(write(format, message)).contains(shown).doesNotContain("zzz");
        }
    }

    private static String write(LogFormat format, String message) {
        LoggerContext context = new LoggerContext();
        context.putProperty(LogLayout.FORMAT_PROPERTY, format.name());
        LogLayout layout = new LogLayout();
        layout.setContext(context);
        return layout.doLayout(
                new LoggingEvent("", context.getLogger("rowan"), Level.WARN, message, new SQLException(message), null));
    }
}

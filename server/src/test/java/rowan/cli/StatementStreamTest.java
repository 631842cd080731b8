package rowan.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatementStreamTest {
    @Test
    void aStatementIsPassedOnBeforeTheNextIsTyped() throws IOException {
        List<ByteArrayInputStream> typed = Stream.of("SELECT 'a;\n", "b';\n", "\n", "SELECT 2")
                .map(line -> new ByteArrayInputStream(line.getBytes(UTF_8)))
                .toList();
        InputStream in = new SequenceInputStream(Collections.enumeration(typed));
        List<String> seen = new ArrayList<>();
        StatementStream.read(
                in,
                sql -> seen.add(sql.line() + " " + sql.text() + ", unread "
                        + typed.get(3).available()));
        assertThat(seen).containsExactly("1 SELECT 'a;\nb', unread 8", "4 SELECT 2, unread 0");
    }
}

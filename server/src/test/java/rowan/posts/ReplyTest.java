package rowan.posts;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpHeaders;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            204 | ''                            | 4  | 1.5 | SENT     | 0
            204 | ''                            | 0  | 1.5 | SENT     | 1500
            429 | 7                             | 0  | 1.5 | RETRY    | 7000
            429 | 0                             | '' | ''  | RETRY    | 100
            429 | 99999999999999999999          | '' | ''  | RETRY    | 3600000
            429 | soon                          | '' | ''  | RETRY    | 0
            503 | Thu, 01 Jan 1970 00:02:00 GMT | '' | ''  | RETRY    | 120000
            403 | ''                            | '' | ''  | RETRY    | 600000
            400 | ''                            | '' | ''  | REJECTED | 0
            404 | ''                            | '' | ''  | STOP     | 0""")
    void statusAndHeadersGiveTheOutcomeAndTheWait(
            int status, String retryAfter, String remaining, String resetAfter, Reply.Outcome outcome, long waitMs) {
        HttpHeaders headers = HttpHeaders.of(
                Map.of(
                        "retry-after", List.of(retryAfter),
                        "x-ratelimit-remaining", List.of(remaining),
                        "x-ratelimit-reset-after", List.of(resetAfter)),
                (name, value) -> true);
        assertThat(Reply.of(status, headers, Instant.EPOCH))
                .extracting(Reply::outcome, Reply::waitMs)
                .containsExactly(outcome, waitMs);
    }
}

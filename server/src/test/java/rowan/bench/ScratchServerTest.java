package rowan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScratchServerTest {
    @Test
    void onlyAnEntryOfTheLevelErrorIsAnError() {
        String calm = "2026-03-02 18:20:07 WARN  A tick took 450 ms: ERROR is a word\n";
        String fault = "2026-03-02 18:20:08 ERROR shops/buy failed for entity 7";

        assertThat(ScratchServer.firstErrorIn(calm)).isEmpty();
        assertThat(ScratchServer.firstErrorIn(calm + fault + "\n" + calm)).isEqualTo("The server logged: " + fault);
    }
}

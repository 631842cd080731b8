package rowan.protocol.telnet;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.UnpooledByteBufAllocator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TelnetOptionTest {
    /** We want the option {@code on} or {@code off}; the client says {@code DO} or {@code DONT}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DO DO                | WILL           | true
            DONT off             | ''             | false
            on on DO on          | WILL           | true
            on DONT              | WILL           | false
            DO DONT              | WILL WONT      | false
            DO off off DONT      | WILL WONT      | false
            DO off DO            | WILL WONT      | false
            on off DO DONT       | WILL WONT      | false
            on off DONT          | WILL           | false
            on off on DO         | WILL           | true
            DO off on DO         | WILL WONT      | true
            DO off on DONT DO    | WILL WONT WILL | true
            DO off on off DONT   | WILL WONT      | false
            """)
    void negotiationFollowsRfc1143(String events, String sent, boolean enabled) {
        TelnetWriter out = new TelnetWriter(UnpooledByteBufAllocator.DEFAULT);
        TelnetOption option = new PromptMark(out);
        for (String event : events.split(" ")) {
            switch (event) {
                case "on", "off" -> option.request(event.equals("on"));
                default -> option.received(event.equals("DO"));
            }
        }
        assertThat(Terminal.notation(out.take())
                        .replace("<FF><FB><19>", "WILL ")
                        .replace("<FF><FC><19>", "WONT ")
                        .trim())
                .isEqualTo(sent);
        assertThat(option.isEnabled()).isEqualTo(enabled);
    }
}

package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.protocol.wire.Batch;
import rowan.protocol.wire.Input;

class TelnetFuzzTest {
    private static final int MAX_LINE_BYTES = Limits.STANDARD.of(Limit.LINE_BYTES);

    /** The longest answer is MSSP's, to a request of three bytes. */
    private static final int MAX_BYTES_ANSWERED_PER_BYTE = 32;

    private record Heard(List<Input> typed, List<Input> clientChanges, List<Byte> answer) {}

    static Stream<byte[]> seeds() {
        return Stream.of(
                        "look\r\nsay <C3 A9 E2 80 AE C2 9B>x<08 1B>[A<1B>]0;t<07>\r<00>last",
                        "<FF FB 18 FF FA 18 00>MTTS 333<FF F0 FF FB 1F FF FA 1F 00 28 00 18 FF F0>n\n",
                        "<FF FA 18 00>ANSI<FF F0 FF FB 27 FF FA 27 00 00>SYSTEMTYPE<01>WIN32<FF F0>ab<7F FF F8>c\r",
                        "<FF FD 2A FF FA 2A 02>UTF-8<FF F0 FF FA 2A 01>;UTF-8;ASCII<FF F0 FF FD 19 FF F6>",
                        "<FF FD C9 FF FA C9>Core.Ping<FF F0 FF FD 46 FF FD 56>hello\n<FF FE 56>",
                        "MSSP-REQUEST\r\n",
                        "x".repeat(MAX_LINE_BYTES) + "\n")
                .map(Terminal::bytes);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void anyBytesGiveCleanLinesAndABoundedAnswerHoweverTheyAreSplit(byte[] bytes) {
        if (bytes == null) {
            return;
        }
        Heard whole = hear(bytes, bytes.length);
        assertThat(hear(bytes, 1 + bytes.length % 3)).isEqualTo(whole);
        assertThat(whole.answer().size()).isLessThanOrEqualTo(64 + MAX_BYTES_ANSWERED_PER_BYTE * bytes.length);
        for (Input input : whole.typed()) {
            if (input instanceof Input.Line line) {
                assertThat(line.text().length()).isLessThanOrEqualTo(MAX_LINE_BYTES);
                assertThat(line.text()).doesNotContainPattern("[\\p{Cc}\\p{Cs}\\u2028-\\u202e\\u2066-\\u2069]");
            } else if (input instanceof Input.Data data) {
                assertThat(data.json().length()).isLessThanOrEqualTo(Limits.STANDARD.of(Limit.SUBNEGOTIATION_BYTES));
            }
        }
    }

    /** Ends by showing the same bytes as text, under whatever they have negotiated. */
    private static Heard hear(byte[] bytes, int packetSize) {
        Terminal terminal = new Terminal();
        for (int at = 0; at < bytes.length; at += packetSize) {
            terminal.sendAtOnce(Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + packetSize)));
        }
        terminal.send("<FF F0 FF F0>\r\n");
        byte[] answer = received(terminal);
        // A compressed stream is flushed after each packet, so its bytes do depend on the split.
        boolean isCompressed = contains(answer, Terminal.bytes("<FF FA 56 FF F0>"));
        terminal.channel.writeOutbound(new Batch(List.of(new Output.Message(StyledText.of(new String(bytes, UTF_8))))));
        byte[] shown = received(terminal);
        if (!isCompressed) {
            assertThat(new String(shown, UTF_8)).doesNotContainPattern("[\\p{Cc}&&[^\\r\\n]]");
            assertThat(shown).doesNotContain(Telnet.IAC);
        }
        List<Input> inputs = terminal.inputs();
        terminal.channel.finishAndReleaseAll();
        List<Byte> comparable = new ArrayList<>();
        for (int i = 0; i < answer.length && !isCompressed; i++) {
            comparable.add(answer[i]);
        }
        return new Heard(
                inputs.stream()
                        .filter(input -> !(input instanceof Input.ClientChanged))
                        .toList(),
                inputs.stream().filter(Input.ClientChanged.class::isInstance).toList(),
                comparable);
    }

    private static byte[] received(Terminal terminal) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        while (!terminal.channel.outboundMessages().isEmpty()) {
            ByteBuf packet = terminal.channel.readOutbound();
            all.writeBytes(ByteBufUtil.getBytes(packet));
            packet.release();
        }
        return all.toByteArray();
    }

    private static boolean contains(byte[] bytes, byte[] part) {
        return new String(bytes, ISO_8859_1).contains(new String(part, ISO_8859_1));
    }
}

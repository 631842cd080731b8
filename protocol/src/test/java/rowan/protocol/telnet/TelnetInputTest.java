package rowan.protocol.telnet;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.socket.ChannelInputShutdownEvent;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.protocol.Limit;

class TelnetInputTest {
    private final Terminal terminal = new Terminal();

    @ParameterizedTest
    @ValueSource(strings = {"<0A>", "<0D 0A>", "<0D 00>", "<0D>"})
    void threeLinesInOnePacketEachArriveOnceInOrder(String end) {
        assertThat(terminal.send("a" + end + end + "b" + end).lines()).containsExactly("a", "", "b");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a split UTF-8 letter        | caf<C3 A9>                          | café
            invalid UTF-8               | caf<E9>!                            | caf\uFFFD!
            an escaped IAC              | a<FF FF>b                           | a\uFFFDb
            NUL and Ctrl-D              | lo<00>o<04>k                        | look
            C1 and bidi controls        | lo<C2 9B>o<E2 80 AE>k               | look
            a tab                       | say<09>hi                           | say hi
            backspace                   | x<08>look                           | look
            delete                      | x<7F 7F>look                        | look
            erasing a whole emoji       | lo<F0 9F 98 80 FF F7>ok             | look
            erasing a stray byte        | lo<80 08>ok                         | look
            erase line                  | oops<FF F8>look                     | look
            Ctrl-C                      | oops<FF F4 FF FD 06>look            | look
            the stray mark of a synch   | <F2>look                            | look
            arrow keys                  | lo<1B>[Ao<1B>OBk                    | look
            an arrow key, then an erase | lox<1B>[D<08>ok                     | look
            colour                      | <1B>[1;31mlook<1B>(B                | look
            a window title              | <1B>]0;a<07>lo<1B>]0;b<1B>\\ok      | look
            commands inside a word      | l<FF F1>o<FF FA C9 0A FF FF FF F0>ok | look
            an unended subnegotiation   | oops<FF FA C9 01 FF F8>look         | look
            """)
    void typingAByteAtATimeGivesACleanLine(String name, String typed, String line) {
        assertThat(terminal.sendByteByByte(typed + "\r\nnext\r\n").lines()).containsExactly(line, "next");
    }

    @Test
    void anUnfinishedSequenceEndsWithItsLine() {
        assertThat(terminal.send("a<1B>]\nb<1B>[\nc<E2>\nlook\n").lines()).containsExactly("a", "b", "c\uFFFD", "look");
    }

    @Test
    void aLineOverTheLimitIsDiscardedWhole() {
        String longest = "x".repeat(Limit.LINE_BYTES.standard());
        assertThat(terminal.send(longest + "\n" + longest + "y\nlook\n").lines())
                .containsExactly(longest, Terminal.TOO_LONG, "look");
    }

    @Test
    void theLastLineNeedsNoEnd() {
        terminal.send("look").channel.pipeline().fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE);
        assertThat(terminal.lines()).containsExactly("look");
    }

    @Test
    void anyBytesSplitAnywhereDecodeAlikeAndTheNextCommandArrives() {
        for (int seed = 0; seed < 1000; seed++) {
            Random random = new Random(seed);
            byte[] stream = noiseThenLook(random);
            Terminal whole = new Terminal().send(stream);
            Terminal split = new Terminal();
            for (int start = 0, end; start < stream.length; start = end) {
                end = Math.min(stream.length, start + 1 + random.nextInt(8));
                split.send(Arrays.copyOfRange(stream, start, end));
            }
            List<String> lines = whole.lines();
            assertThat(split.lines()).as("seed %d", seed).isEqualTo(lines).endsWith("look");
            assertThat(split.received()).as("seed %d", seed).isEqualTo(whole.received());
            assertThat(lines).as("seed %d", seed).allMatch(line -> line.chars().noneMatch(Character::isISOControl));
        }
    }

    private static byte[] noiseThenLook(Random random) {
        byte[] telling = Terminal.bytes("<FF FF FF FF FA F0 FB FC FD FE F6 F7 18 19 1F 01 00 0D 0A 1B 08 C2 9B E2>[a");
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        for (int i = random.nextInt(300); i > 0; i--) {
            stream.write(random.nextInt(4) == 0 ? random.nextInt(256) : telling[random.nextInt(telling.length)]);
        }
        stream.writeBytes(Terminal.bytes("xx<FF F0>\nlook\n"));
        return stream.toByteArray();
    }
}

package rowan.protocol.websocket;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.wire.Batch;
import rowan.protocol.wire.Input;

/** GMCP as WebSocket clients frame it, and as the page wraps it in JSON. A zero byte ends each message. */
class GmcpFuzzTest {
    private static final int MAX_ANSWER_LENGTH = 300;
    private static final Output CORE = new Output.Data("Core.Goodbye", "");

    private record Heard(List<Input> inputs, List<String> answers) {}

    static Stream<byte[]> seeds() {
        return Stream.of(
                        "Core.Hello {\"client\": \"x\"}\0Core.Ping",
                        "Core.Supports.Set [\"Char 1\", 2, null]\0Core.Supports.Add [\"Room.Info 1\", [], {}]",
                        "Core.Supports.Remove {\"a\": \"Char\"}\0core.supports.set [1e999, \"\\ud800\"]",
                        "{\"type\": \"data\", \"name\": \"Char.Login\", \"data\": {\"a\": [1.5, \"\\u001b\"]}}",
                        "{\"type\": \"line\", \"text\": \"say \\u001b[2J\u00e9\\nlook\"}",
                        "{\"type\": \"data\", \"name\": \"Core.Ping\"}")
                .map(seed -> seed.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void anyMessagesGiveBoundedInputsAndAnswersHoweverTheyAreFragmented(byte[] bytes) {
        if (bytes == null) {
            return;
        }
        String[] messages = new String(bytes, ISO_8859_1).split("\0", 8);
        for (Supplier<ChannelHandler> codec : List.<Supplier<ChannelHandler>>of(GmcpCodec::new, JsonCodec::new)) {
            Heard whole = hear(codec.get(), messages, Integer.MAX_VALUE);
            assertThat(hear(codec.get(), messages, 1 + bytes.length / 7)).isEqualTo(whole);
            assertThat(whole.answers())
                    .hasSizeBetween(1, messages.length + 2)
                    .allMatch(answer -> answer.length() <= MAX_ANSWER_LENGTH)
                    .last()
                    .matches(answer -> answer.contains("Core.Goodbye"), "Core cannot be switched off");
            whole.inputs().forEach(GmcpFuzzTest::check);
        }
    }

    private static void check(Input input) {
        if (input instanceof Input.Data data) {
            assertThat(data.name()).matches("[\\w.-]{1,100}");
            assertThat(data.json().length()).isLessThanOrEqualTo(Limits.STANDARD.of(Limit.SUBNEGOTIATION_BYTES));
        } else if (input instanceof Input.Line line) {
            assertThat(line.text()).doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
        }
    }

    private static Heard hear(ChannelHandler codec, String[] messages, int fragmentSize) {
        EmbeddedChannel channel = new EmbeddedChannel(codec);
        for (String message : messages) {
            ByteBuf left = Unpooled.wrappedBuffer(message.getBytes(ISO_8859_1));
            do {
                boolean isFirst = left.readerIndex() == 0;
                ByteBuf fragment = left.readRetainedSlice(Math.min(fragmentSize, left.readableBytes()));
                channel.writeInbound(
                        isFirst
                                ? new TextWebSocketFrame(!left.isReadable(), 0, fragment)
                                : new ContinuationWebSocketFrame(!left.isReadable(), 0, fragment));
            } while (left.isReadable());
        }
        channel.writeOutbound(new Batch(List.of(new Output.Data("Char.Vitals", "{}"), CORE)));
        Heard heard = new Heard(new ArrayList<>(), new ArrayList<>());
        channel.inboundMessages().forEach(input -> heard.inputs().add((Input) input));
        for (Object sent : channel.outboundMessages()) {
            if (sent instanceof TextWebSocketFrame frame) {
                heard.answers().add(frame.text());
            }
        }
        channel.finishAndReleaseAll();
        return heard;
    }
}

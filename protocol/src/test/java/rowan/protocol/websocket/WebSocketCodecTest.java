package rowan.protocol.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.timeout.IdleStateEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.protocol.Limit;
import rowan.protocol.Output;
import rowan.protocol.text.Span;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;
import rowan.protocol.wire.Batch;
import rowan.protocol.wire.Input;

class WebSocketCodecTest {
    private static final String LOOK = "{\"type\":\"line\",\"text\":\"look\"}";
    private static final Batch BATCH = new Batch(List.of(
            new Output.Message(new StyledText(
                    List.of(new Span(Style.TITLE, "<h1>\033[31m\n"), new Span(Style.PLAIN, "\"天\"\u202E")))),
            new Output.Prompt("Password:\007 ", true)));

    private final EmbeddedChannel plain = new EmbeddedChannel(new PlainCodec());
    private final EmbeddedChannel json = new EmbeddedChannel(new JsonCodec());

    @Test
    void aFrameIsALineWithOrWithoutItsLineBreak() {
        send(plain, "a", "b\r\n", "", "c\r", "\n", "d\n\ne");
        assertThat(lines(plain)).containsExactly("a", "b", "", "c", "", "d", "", "e");
    }

    @Test
    void inputIsCleanedAsItIsForTelnet() {
        send(plain, "say\t\033[31mhi\0\u202E");
        send(json, "{\"type\":\"line\",\"text\":\"say\\t\\u001b[31mhi\\u0000\\u202e\\nlook\",\"later\":1}");
        assertThat(lines(plain)).containsExactly("say hi");
        assertThat(lines(json)).containsExactly("say hi", "look");
    }

    @Test
    void aMessageMayBeFragmentedAnywhereWithPingsBetween() {
        sendByteByByte(plain, "天使");
        sendByteByByte(json, "{\"type\":\"line\",\"text\":\"天使\"}");
        assertThat(lines(plain)).containsExactly("天使");
        assertThat(lines(json)).containsExactly("天使");
    }

    @Test
    void aFragmentedMessageOverTheLimitIsOneOverlongLine() {
        String half = "x".repeat(Limit.FRAME_BYTES.standard() / 2 + 1);
        for (EmbeddedChannel channel : List.of(plain, json)) {
            channel.writeInbound(new TextWebSocketFrame(false, 0, half), new ContinuationWebSocketFrame(true, 0, half));
            assertThat(channel.<Input>readInbound()).isEqualTo(new Input.TooLong());
        }
        send(plain, "look");
        send(json, LOOK);
        assertThat(lines(plain)).containsExactly("look");
        assertThat(lines(json)).containsExactly("look");
    }

    @Test
    void plainOutputIsOneFrameOfWholeInertLines() {
        plain.writeOutbound(BATCH);
        assertThat(received(plain, TextWebSocketFrame.class)).isEqualTo("<h1>[31m\n\"天\"\nPassword: \n");
    }

    @Test
    void jsonOutputIsOneFrameOfTypedMessages() {
        json.writeOutbound(BATCH);
        assertThat(received(json, TextWebSocketFrame.class)).isEqualTo("""
                [{"type":"message","spans":[{"style":"title","text":"<h1>[31m\\n"},\
                {"style":"plain","text":"\\"天\\""}]},\
                {"type":"prompt","text":"Password: ","secret":true}]""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "look",
                "null",
                "[]",
                "{\"type\":7}",
                "{\"type\":\"line\"}",
                "{\"type\":\"map\",\"text\":\"\"}"
            })
    void aMessageThatIsNotUnderstoodGetsAnErrorAndPlayGoesOn(String message) {
        send(json, message, LOOK);
        assertThat(received(json, TextWebSocketFrame.class))
                .startsWith("[{\"type\":\"error\"")
                .contains("Expected");
        assertThat(lines(json)).containsExactly("look");
    }

    @Test
    void aPingAndACloseAreAnswered() {
        plain.writeInbound(new PingWebSocketFrame(Unpooled.copiedBuffer("hi", UTF_8)), new CloseWebSocketFrame());
        assertThat(received(plain, PongWebSocketFrame.class)).isEqualTo("hi");
        received(plain, CloseWebSocketFrame.class);
        assertThat(plain.isOpen()).isFalse();
    }

    @Test
    void anIdlePageStaysWhileItAnswersPingsAndIsClosedAfterMissingTwo() {
        for (int i = 0; i < 5; i++) {
            expectPing(json);
            json.writeInbound(new PongWebSocketFrame());
        }
        expectPing(json);
        expectPing(json);
        assertThat(json.isOpen()).isTrue();
        json.pipeline().fireUserEventTriggered(IdleStateEvent.READER_IDLE_STATE_EVENT);
        received(json, CloseWebSocketFrame.class);
        assertThat(json.isOpen()).isFalse();
    }

    @Test
    void anIdleScriptStaysThoughItAnswersNoPing() {
        for (int i = 0; i < 5; i++) {
            expectPing(plain);
        }
        assertThat(plain.isOpen()).isTrue();
    }

    private static void expectPing(EmbeddedChannel channel) {
        channel.pipeline().fireUserEventTriggered(IdleStateEvent.READER_IDLE_STATE_EVENT);
        received(channel, PingWebSocketFrame.class);
    }

    private static void send(EmbeddedChannel channel, String... messages) {
        for (String message : messages) {
            channel.writeInbound(new TextWebSocketFrame(message));
        }
    }

    private static void sendByteByByte(EmbeddedChannel channel, String message) {
        channel.writeInbound(new TextWebSocketFrame(false, 0, ""));
        for (byte b : message.getBytes(UTF_8)) {
            channel.writeInbound(new ContinuationWebSocketFrame(false, 0, Unpooled.wrappedBuffer(new byte[] {b})));
            channel.writeInbound(new PingWebSocketFrame());
            received(channel, PongWebSocketFrame.class);
        }
        channel.writeInbound(new ContinuationWebSocketFrame(true, 0, ""));
    }

    private static List<String> lines(EmbeddedChannel channel) {
        return channel.inboundMessages().stream()
                .map(input -> ((Input.Line) input).text())
                .toList();
    }

    private static String received(EmbeddedChannel channel, Class<? extends WebSocketFrame> type) {
        WebSocketFrame frame = channel.readOutbound();
        assertThat(frame).isInstanceOf(type);
        String content = frame.content().toString(UTF_8);
        frame.release();
        return content;
    }
}

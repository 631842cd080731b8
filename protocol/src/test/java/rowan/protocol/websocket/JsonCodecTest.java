package rowan.protocol.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.protocol.Output;
import rowan.protocol.text.Span;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;
import rowan.protocol.wire.Batch;
import rowan.protocol.wire.Input;

class JsonCodecTest {
    private static final String RESUME = "{\"type\":\"data\",\"name\":\"Rowan.Resume\",\"data\":{\"token\":\"t\"}}";

    private final EmbeddedChannel channel = new EmbeddedChannel(new JsonCodec());

    @Test
    void dataFromTheClientIsPassedUpWithOrWithoutABody() {
        send(RESUME);
        send("{\"type\":\"data\",\"name\":\"Char.Items.Inv\"}");
        assertThat(channel.inboundMessages())
                .containsExactly(
                        new Input.Data("Rowan.Resume", "{\"token\":\"t\"}"), new Input.Data("Char.Items.Inv", ""));
    }

    @Test
    void dataForTheClientIsJsonAndLosesCharactersThatReorderText() {
        write(new Output.Data("Rowan.Verbs", "[\"lo\u202Eok\"]"), new Output.Data("Core.Goodbye", ""));
        assertThat(received()).isEqualTo("""
                [{"type":"data","name":"Rowan.Verbs","data":["look"]},{"type":"data","name":"Core.Goodbye"}]""");
    }

    @Test
    void aMessageCarriesItsPurposeAndColours() {
        write(new Output.Message(new StyledText(List.of(new Span(Style.PLAIN, "~", 0x0040ff))), Output.Purpose.ART));
        assertThat(received()).isEqualTo("""
                [{"type":"message","purpose":"art","spans":[{"style":"plain","text":"~","colour":"#0040ff"}]}]""");
    }

    @Test
    void aPingIsAnsweredWithoutTroublingTheSession() {
        send("{\"type\":\"data\",\"name\":\"Core.Ping\"}");
        assertThat(received()).isEqualTo("[{\"type\":\"data\",\"name\":\"Core.Ping\"}]");
        assertThat(channel.inboundMessages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ",\"name\":7", ",\"name\":\"\"", ",\"name\":\"two words\""})
    void dataWithoutAProperNameIsRefused(String name) {
        send("{\"type\":\"data\"" + name + "}");
        assertThat(received()).contains("\"error\"", "lacks a field");
        assertThat(channel.inboundMessages()).isEmpty();
    }

    @Test
    void dataOverTheLimitIsRefused() {
        send("{\"type\":\"data\",\"name\":\"A.B\",\"data\":\"" + "x".repeat(8191) + "\"}");
        assertThat(received()).contains("at most 8192 characters");
        assertThat(channel.inboundMessages()).isEmpty();
    }

    @Test
    void aGarbledMessageIsEitherPassedUpOrRefused() {
        Random random = new Random(5);
        for (int i = 0; i < 2000; i++) {
            StringBuilder garbled = new StringBuilder(RESUME);
            garbled.setCharAt(random.nextInt(garbled.length()), (char) random.nextInt(0x100));
            send(garbled.toString());
            if (channel.readInbound() == null) {
                assertThat(received()).as("%s", garbled).startsWith("[{\"type\":\"error\"");
            }
        }
        assertThat(channel.outboundMessages()).isEmpty();
    }

    private void send(String message) {
        channel.writeInbound(new TextWebSocketFrame(message));
    }

    private void write(Output... outputs) {
        channel.writeOutbound(new Batch(List.of(outputs)));
    }

    private String received() {
        TextWebSocketFrame frame = channel.readOutbound();
        String text = frame.text();
        frame.release();
        return text;
    }
}

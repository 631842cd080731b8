package rowan.protocol.telnet;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.timeout.IdleStateEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.protocol.Limit;
import rowan.protocol.Output;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;
import rowan.protocol.wire.Batch;
import rowan.protocol.wire.Input;

class TelnetOutputTest {
    private static final Output PROMPT = new Output.Prompt("$ ", false);
    private static final Output PASSWORD = new Output.Prompt("Password: ", true);
    private static final Output EXIT = new Output.Message(StyledText.of(Style.EXIT, "north"));
    private static final String ASK_TYPE = "<FF FA 18 01 FF F0>";

    private final Terminal terminal = new Terminal();

    @Test
    void onlyImplementedOptionsAreOffered() {
        assertThat(terminal.opening).isEqualTo("<FF FD 18 FF FD 1F FF FD>'<FF FB>*<FF FB 19 FF FB C9 FF FB>F<FF FB>V");
    }

    @Test
    void puttysOpeningIsAnsweredSoThatItStaysInLineMode() {
        terminal.send("<FF FB 1F FF FB 20 FF FD 01 FF FB 03 FF FD 03>");
        assertThat(Terminal.bytes(terminal.received()))
                .isEqualTo(Terminal.bytes("<FF FE 20 FF FC 01 FF FE 03 FF FC 03>"));
    }

    @Test
    void aRefusalIsNeverAnswered() {
        assertThat(terminal.send("<FF FC 18 FF FE 19 FF FE 19 FF FE 01 FF FC 63>")
                        .received())
                .isEmpty();
    }

    @Test
    void everyTimingMarkIsAnswered() {
        assertThat(terminal.send("<FF F4 FF FD 06 FF F4 FF FD 06>").received()).isEqualTo("<FF FC 06 FF FC 06>");
    }

    @Test
    void areYouThereGetsALine() {
        assertThat(terminal.send("<FF F6>").received()).isEqualTo("[Yes]\r\n");
    }

    @Test
    void promptsAloneAreMarkedWithGoAheadOrAnAgreedEndOfRecord() {
        assertThat(terminal.show(message("a\nb"), PROMPT)).isEqualTo("a\r\nb\r\n$ <FF F9>");
        assertThat(terminal.send("<FF FD 19>\r\n").show(PROMPT)).isEqualTo("$ <FF EF>");
        assertThat(terminal.send("<FF FE 19>\r\n").show(PROMPT)).isEqualTo("<FF FC 19>$ <FF F9>");
    }

    @Test
    void aBatchIsOneWrite() {
        terminal.channel.writeOutbound(new Batch(List.of(message("a"), EXIT, PASSWORD)));
        assertThat(terminal.channel.outboundMessages()).hasSize(1);
        terminal.channel.releaseOutbound();
    }

    @Test
    void newsStartsAFreshLineOnlyAfterAnUnansweredPrompt() {
        terminal.show(PROMPT);
        assertThat(terminal.show(message("news"), PROMPT)).startsWith("\r\nnews");
        assertThat(terminal.send("look\r\n").show(message("reply"))).isEqualTo("reply\r\n");
    }

    @Test
    void theRepliesToAPasteStartFreshLines() {
        Terminal pasting = new Terminal(new SimpleChannelInboundHandler<Input.Line>() {
            @Override
            protected void channelRead0(ChannelHandlerContext context, Input.Line line) {
                context.writeAndFlush(new Batch(List.of(message(line.text()), PROMPT)));
            }
        });
        pasting.show(PROMPT);
        assertThat(pasting.send("a\r\nb\r\n").received()).isEqualTo("a\r\n$ <FF F9>\r\nb\r\n$ <FF F9>");
    }

    @Test
    void aPasteThatComesALineToAPacketIsStillAPaste() {
        terminal.send("<FF FB 1F>a\r\n").show(message("a"), PROMPT);
        assertThat(terminal.sendAtOnce(Terminal.bytes("b\r\n")).show(message("b"), PROMPT))
                .startsWith("\r\nb");
        assertThat(terminal.send("c\r\n").show(message("c"))).startsWith("c");
    }

    @Test
    void typingStaysHiddenThroughConfirmationAndIsHiddenAgainWithoutAnyAcknowledgement() {
        assertThat(terminal.show(PASSWORD)).isEqualTo("<FF FB 01>Password: <FF F9>");
        assertThat(terminal.send("<FF FD 01>secret\r\n").show(PASSWORD)).isEqualTo("\r\nPassword: <FF F9>");
        assertThat(terminal.send("secret\r\n").show(PROMPT)).isEqualTo("<FF FC 01>\r\n$ <FF F9>");
        assertThat(terminal.send("password\r\n").show(PASSWORD)).startsWith("<FF FB 01>");
    }

    @Test
    void closingAtAPasswordPromptShowsTypingAgain() {
        terminal.show(PASSWORD);
        terminal.channel.close();
        assertThat(terminal.received()).isEqualTo("<FF FC 01>\r\n");
    }

    @ParameterizedTest
    @CsvSource({"00 28 00 18, 40", "00 FF FF 00 32, 255", "00 00 00 00, 80", "00 01 00 01, 80", "00 28, 80"})
    void textWrapsAtTheReportedWidth(String size, int columns) {
        terminal.send("<FF FB 1F FF FA 1F " + size + " FF F0>");
        assertThat(terminal.show(message("x".repeat(300))).indexOf('\r')).isEqualTo(columns);
    }

    @Test
    void aClientThatNeverNegotiatesGetsColour() {
        assertThat(terminal.show(EXIT)).isEqualTo("<1B>[32mnorth<1B>[0m\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DUMB", "dumb", "MTTS 4"})
    void aTerminalWithoutColourGetsNone(String name) {
        assertThat(terminal.send(type(name)).show(EXIT)).isEqualTo("north\r\n");
    }

    @Test
    void theTerminalTypeIsAskedForUntilItRepeats() {
        assertThat(terminal.send("<FF FB 18>").received()).isEqualTo(ASK_TYPE);
        assertThat(terminal.send(type("XTERM")).received()).isEqualTo(ASK_TYPE);
        assertThat(terminal.send(type("xterm")).received()).isEmpty();
    }

    @Test
    void theTerminalTypeIsAskedForFourTimesAtMost() {
        terminal.send("<FF FB 18>" + type("A") + type("B") + type("C"));
        terminal.received();
        assertThat(terminal.send(type("D")).received()).isEmpty();
    }

    @Test
    void anOversizedSubnegotiationIsIgnored() {
        terminal.send("<FF FB 18>").received();
        terminal.send(type("x".repeat(Limit.SUBNEGOTIATION_BYTES.standard())) + "look\n");
        assertThat(terminal.received()).isEmpty();
        assertThat(terminal.lines()).containsExactly("look");
    }

    @Test
    void controlCharactersFromAnySourceNeverReachTheTerminal() {
        String hostile = "a\033[2J\r\007\u009B\u202Eÿ";
        assertThat(terminal.show(message(hostile), new Output.Prompt(hostile, false)))
                .isEqualTo("a[2J<C3 BF>\r\na[2J<C3 BF FF F9>");
    }

    @Test
    void onlyAClientThatSpeaksTelnetGetsTheHeartbeat() {
        terminal.channel.pipeline().fireUserEventTriggered(IdleStateEvent.READER_IDLE_STATE_EVENT);
        assertThat(terminal.received()).isEmpty();
        terminal.send("<FF FC 18>").channel.pipeline().fireUserEventTriggered(IdleStateEvent.READER_IDLE_STATE_EVENT);
        assertThat(terminal.received()).isEqualTo("<FF F1>");
    }

    private static String type(String name) {
        return "<FF FA 18 00>" + name + "<FF F0>";
    }

    private static Output message(String text) {
        return new Output.Message(StyledText.of(text));
    }
}

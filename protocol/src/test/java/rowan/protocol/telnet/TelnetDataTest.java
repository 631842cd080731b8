package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.junit.jupiter.api.Test;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.protocol.wire.Batch;
import rowan.protocol.wire.Input;

/** GMCP, MSSP and MCCP2. */
class TelnetDataTest {
    private static final String COMPRESSION_STARTS = "\u00FF\u00FAV\u00FF\u00F0";

    private final Terminal terminal = new Terminal();

    @Test
    void dataIsSentOnlyOnceAgreedAndStaysUtf8() {
        Output room = new Output.Data("Room.Info", "{\"name\":\"é\"}");
        assertThat(terminal.show(room)).isEmpty();
        assertThat(terminal.send("<FF FD C9 FF FA 2A 03 FF F0>").show(room))
                .isEqualTo("<FF FA C9>Room.Info {\"name\":\"<C3 A9>\"}<FF F0>");
    }

    @Test
    void aClientGetsEverythingUntilItNamesItsModules() {
        terminal.send("<FF FD C9>");
        assertThat(delivered()).hasSize(5);
        gmcp("Core.Supports.Set [oops");
        assertThat(delivered()).hasSize(5);
        gmcp("core.supports.set [\"char 1\", \"Roo 1\", 7]");
        assertThat(delivered()).containsExactly("Core.Goodbye", "Char.Vitals", "Char.Items.List");
        gmcp("Core.Supports.Add [\"Comm.Channel 1\"]");
        gmcp("Core.Supports.Remove [\"Char 1\"]");
        assertThat(delivered()).containsExactly("Core.Goodbye", "Comm.Channel.Text");
        gmcp("Core.Supports.Set [\"Room 1\"]");
        assertThat(delivered()).containsExactly("Core.Goodbye", "Room.Info");
    }

    @Test
    void aPingIsAnsweredAndEveryNamedMessageIsPassedOn() {
        terminal.send("<FF FD C9>").inputs();
        gmcp("Core.Ping 120");
        gmcp("{nameless}");
        gmcp("Char.Items.Inv");
        assertThat(terminal.received()).isEqualTo("<FF FA C9>Core.Ping<FF F0>");
        assertThat(terminal.inputs())
                .containsExactly(new Input.Data("Core.Ping", "120"), new Input.Data("Char.Items.Inv", ""));
    }

    @Test
    void statusIsGivenByOptionOrForAFirstLineThatAsks() {
        assertThat(terminal.send("<FF FD 46>").received()).isEqualTo("<FF FA>F<01>NAME<02>The Mill <FF F0>");
        assertThat(terminal.send("MSSP-REQUEST\r\n").received())
                .isEqualTo("\r\nMSSP-REPLY-START\r\nNAME<09>The Mill \r\nMSSP-REPLY-END\r\n");
        assertThat(terminal.send("Ann\nMSSP-REQUEST\n").lines()).containsExactly("Ann", "MSSP-REQUEST");
    }

    @Test
    void compressedOutputIsWholeAfterEachBatchAndEndsWhenAsked() throws DataFormatException {
        String noise = new Random(1).ints(2000).mapToObj(Integer::toHexString).reduce("", String::concat);
        terminal.send("<FF FD 56 FF FD 56>");
        write(new Output.Message(StyledText.of(noise), Output.Purpose.ART), new Output.Prompt("$ ", false));
        String first = raw(terminal);
        assertThat(first).startsWith(COMPRESSION_STARTS).hasSizeLessThan(noise.length());
        assertThat(inflated(first)).isEqualTo(noise + "\r\n$ \u00FF\u00F9");

        terminal.send("<FF FE 56>\n");
        write(new Output.Message(StyledText.of("plain")));
        String rest = raw(terminal);
        assertThat(rest).endsWith("plain\r\n");
        assertThat(inflated(first + rest)).endsWith("\u00FF\u00FCV(end)plain\r\n");
    }

    @Test
    void closingEndsTheCompressedStreamWithNothingAfterIt() throws DataFormatException {
        terminal.send("<FF FD 56>");
        write(new Output.Prompt("Password: ", true));
        terminal.channel.close();
        assertThat(inflated(raw(terminal))).endsWith("\u00FF\u00FC\u0001\r\n(end)");
    }

    @Test
    void anyNegotiationSplitAnywhereHasTheSameOutcome() throws DataFormatException {
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            byte[] stream = negotiationThenLook(random);
            Terminal whole = new Terminal().send(stream);
            Terminal split = new Terminal();
            for (int start = 0, end; start < stream.length; start = end) {
                end = Math.min(stream.length, start + 1 + random.nextInt(8));
                split.send(Arrays.copyOfRange(stream, start, end));
            }
            assertThat(split.inputs())
                    .as("seed %d", seed)
                    .isEqualTo(whole.inputs())
                    .endsWith(new Input.Line("look"));
            assertThat(inflated(raw(split))).as("seed %d", seed).isEqualTo(inflated(raw(whole)));
            whole.channel.finishAndReleaseAll();
            split.channel.finishAndReleaseAll();
        }
    }

    private static byte[] negotiationThenLook(Random random) {
        String[] options = {"01", "18", "19", "1F", "27", "2A", "46", "56", "C9"};
        String[] pieces =
                "<00>|<01>|<02>|<03>|<08>|<FF FF>|<FF F0>|<FF F0>|\r|MTTS|MTTS 69|Core.Ping|Core.Supports.Add [\"a\",{}]|<FF FA 18 00>ANSI<FF F0>|<FF FA 27 00 00>SYSTEMTYPE<01>WIN32|\nMSSP-REQUEST\n"
                        .split("\\|");
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        for (int i = random.nextInt(120); i > 0; i--) {
            String option = options[random.nextInt(options.length)];
            stream.writeBytes(Terminal.bytes(
                    switch (random.nextInt(6)) {
                        case 0 -> "<FF %X %s>".formatted(Telnet.WILL + random.nextInt(4), option);
                        case 1 -> "<FF FA " + option + ">";
                        case 2 -> "<%02X>".formatted(random.nextInt(256));
                        default -> pieces[random.nextInt(pieces.length)];
                    }));
        }
        stream.writeBytes(Terminal.bytes("xx<FF F0>\nlook\n"));
        return stream.toByteArray();
    }

    /** What a client makes of bytes, with a mark where each compressed stream ends. */
    private static String inflated(String raw) throws DataFormatException {
        int start = raw.indexOf(COMPRESSION_STARTS);
        if (start < 0) {
            return raw;
        }
        Inflater inflater = new Inflater();
        inflater.setInput(raw.substring(start + COMPRESSION_STARTS.length()).getBytes(ISO_8859_1));
        byte[] plain = new byte[1 << 16];
        String text = raw.substring(0, start) + new String(plain, 0, inflater.inflate(plain), ISO_8859_1);
        String rest =
                inflater.finished() ? "(end)" + inflated(raw.substring(raw.length() - inflater.getRemaining())) : "";
        inflater.end();
        return text + rest;
    }

    private static String raw(Terminal from) {
        StringBuilder raw = new StringBuilder();
        for (ByteBuf bytes = from.channel.readOutbound(); bytes != null; bytes = from.channel.readOutbound()) {
            raw.append(bytes.toString(ISO_8859_1));
            bytes.release();
        }
        return raw.toString();
    }

    private void write(Output... outputs) {
        terminal.channel.writeOutbound(new Batch(List.of(outputs)));
    }

    private void gmcp(String message) {
        terminal.send("<FF FA C9>" + message + "<FF F0>");
    }

    private List<String> delivered() {
        return Stream.of("Core.Goodbye", "Char.Vitals", "Char.Items.List", "Room.Info", "Comm.Channel.Text")
                .filter(name -> terminal.show(new Output.Data(name, "")).equals("<FF FA C9>" + name + "<FF F0>"))
                .toList();
    }
}

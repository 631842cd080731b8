package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.protocol.Output;
import rowan.protocol.wire.Batch;
import rowan.protocol.wire.Input;

/** The client's end of a codec. Bytes are written as ASCII, with any others in hex between angle brackets. */
final class Terminal {
    static final String TOO_LONG = "(too long)";

    private static final Pattern HEX = Pattern.compile("<([0-9A-F ]+)>");

    final EmbeddedChannel channel;
    final String opening;

    Terminal(ChannelHandler... session) {
        channel = new EmbeddedChannel();
        channel.freezeTime();
        channel.pipeline()
                .addLast(new TelnetCodec(() -> Map.of("NAME", "The\tMill\n\1")))
                .addLast(session)
                .fireChannelActive();
        opening = received();
    }

    static byte[] bytes(String notation) {
        return HEX.matcher(notation)
                .replaceAll(hex -> {
                    StringBuilder raw = new StringBuilder();
                    for (String b : hex.group(1).split(" ")) {
                        raw.append((char) Integer.parseInt(b, 16));
                    }
                    return Matcher.quoteReplacement(raw.toString());
                })
                .getBytes(ISO_8859_1);
    }

    static String notation(ByteBuf bytes) {
        StringBuilder text = new StringBuilder();
        while (bytes.isReadable()) {
            int b = bytes.readUnsignedByte();
            boolean readable = b == '\r' || b == '\n' || (b >= ' ' && b <= '~');
            text.append(readable ? String.valueOf((char) b) : "<%02X>".formatted(b));
        }
        bytes.release();
        return text.toString();
    }

    Terminal send(String notation) {
        return send(bytes(notation));
    }

    Terminal send(byte[] packet) {
        channel.advanceTimeBy(1, TimeUnit.SECONDS);
        return sendAtOnce(packet);
    }

    Terminal sendAtOnce(byte[] packet) {
        channel.writeInbound(Unpooled.wrappedBuffer(packet));
        return this;
    }

    Terminal sendByteByByte(String notation) {
        for (byte b : bytes(notation)) {
            send(new byte[] {b});
        }
        return this;
    }

    /** Returns what the client has received since the last look, with these outputs. */
    String show(Output... outputs) {
        channel.writeOutbound(new Batch(List.of(outputs)));
        return received();
    }

    String received() {
        StringBuilder text = new StringBuilder();
        while (!channel.outboundMessages().isEmpty()) {
            text.append(notation(channel.readOutbound()));
        }
        return text.toString().replaceAll("(?<=<[0-9A-F]{2})><", " ");
    }

    List<String> lines() {
        return inputs().stream()
                .filter(input -> input instanceof Input.Line || input instanceof Input.TooLong)
                .map(input -> input instanceof Input.Line line ? line.text() : TOO_LONG)
                .toList();
    }

    List<Input> inputs() {
        List<Input> inputs = new ArrayList<>();
        while (!channel.inboundMessages().isEmpty()) {
            inputs.add(channel.readInbound());
        }
        return inputs;
    }
}

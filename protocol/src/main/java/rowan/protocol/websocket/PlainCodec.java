package rowan.protocol.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import java.io.ByteArrayOutputStream;
import java.util.List;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.SharedOutput;
import rowan.protocol.text.Controls;

/** For a client that names no subprotocol: lines in, and whole unstyled lines out. */
public final class PlainCodec extends WebSocketCodec {
    private static final SharedOutput.Conversion<byte[]> AS_LINES = PlainCodec::lines;

    public PlainCodec() {
        this(Limits.STANDARD);
    }

    public PlainCodec(Limits limits) {
        super(limits);
    }

    @Override
    void decode(ChannelHandlerContext context, ByteBuf fragment, boolean last) {
        readTyped(context, fragment, last);
    }

    @Override
    byte[] encode(List<Output> outputs) {
        ByteArrayOutputStream text = new ByteArrayOutputStream(256);
        for (Output output : outputs) {
            if (output instanceof SharedOutput shown && !(shown instanceof Output.Data)) {
                text.writeBytes(shown.as(AS_LINES));
            }
        }
        return text.toByteArray();
    }

    private static byte[] lines(SharedOutput output) {
        String text =
                output instanceof Output.Message message ? message.text().plain() : ((Output.Prompt) output).text();
        return (Controls.clean(text) + "\n").getBytes(UTF_8);
    }
}

package rowan.protocol.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import java.util.List;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.text.Controls;
import rowan.protocol.text.Span;

/** For a client that names no subprotocol: lines in, and whole unstyled lines out. */
public final class PlainCodec extends WebSocketCodec {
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
    String encode(List<Output> outputs) {
        StringBuilder text = new StringBuilder(256);
        for (Output output : outputs) {
            if (output instanceof Output.Message message) {
                for (Span span : message.text().spans()) {
                    text.append(span.text());
                }
                text.append('\n');
            } else if (output instanceof Output.Prompt prompt) {
                text.append(prompt.text()).append('\n');
            }
        }
        return Controls.clean(text.toString());
    }
}

package rowan.protocol.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.wire.Batch;
import rowan.protocol.wire.Input;
import rowan.protocol.wire.LineReader;

/** Reads frames as {@link Input}s and writes each {@link Batch} as one text frame, in a subclass's dialect. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches exceptionCaught.
public abstract sealed class WebSocketCodec extends FrameHandler permits PlainCodec, JsonCodec {
    private final Queue<Input> inputs = new ArrayDeque<>(2);
    private final LineReader lines;

    WebSocketCodec(Limits limits) {
        lines = new LineReader(inputs::add, limits);
    }

    /** Takes a message, or one fragment of it. */
    abstract void decode(ChannelHandlerContext context, ByteBuf fragment, boolean last);

    /** The content of the frame, in UTF-8. */
    abstract byte[] encode(List<Output> outputs);

    @Override
    final void readFrame(ChannelHandlerContext context, WebSocketFrame frame) {
        decode(context, frame.content(), frame.isFinalFragment());
    }

    @Override
    public final void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        context.write(textFrame(encode(((Batch) message).outputs())), promise);
    }

    /** Cuts typed text into lines and passes them on. */
    final void readTyped(ChannelHandlerContext context, ByteBuf text, boolean last) {
        while (text.isReadable()) {
            lines.accept(text.readUnsignedByte());
            passLine(context);
        }
        if (last) {
            lines.endMessage();
            passLine(context);
        }
    }

    static TextWebSocketFrame textFrame(byte[] text) {
        return new TextWebSocketFrame(Unpooled.wrappedBuffer(text));
    }

    private void passLine(ChannelHandlerContext context) {
        Input input = inputs.poll();
        if (input != null) {
            context.fireChannelRead(input);
        }
    }
}

package rowan.web;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import java.util.List;
import rowan.protocol.BufferQuota;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/** Reads WebSocket frames within the limits on one frame's size, and on the memory of all unfinished ones. */
@SuppressWarnings("FutureReturnValueIgnored") // It closes either way.
final class FrameDecoder extends WebSocket13FrameDecoder {
    private final Limits limits;
    private final BufferQuota quota;
    private boolean refused;

    FrameDecoder(Limits limits) {
        super(WebSocketDecoderConfig.newBuilder()
                .maxFramePayloadLength(limits.of(Limit.FRAME_BYTES))
                .build());
        this.limits = limits;
        this.quota = new BufferQuota(limits);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) throws Exception {
        super.channelRead(context, message);
        if (!refused && !context.isRemoved() && !quota.hold(actualReadableBytes())) {
            refused = true;
            context.writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.TRY_AGAIN_LATER))
                    .addListener(ChannelFutureListener.CLOSE);
            // An empty read makes the decoder release its buffer.
            super.channelRead(context, Unpooled.EMPTY_BUFFER);
        }
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) throws Exception {
        if (refused) {
            in.skipBytes(in.readableBytes());
            return;
        }
        try {
            super.decode(context, in, out);
        } catch (CorruptedWebSocketFrameException e) {
            if (e.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)) {
                limits.countRefusal(Limit.FRAME_BYTES);
            }
            throw e;
        }
    }

    @Override
    protected void handlerRemoved0(ChannelHandlerContext context) {
        quota.hold(0);
    }
}

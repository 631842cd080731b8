package rowan.protocol.websocket;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.util.ReferenceCountUtil;

/** What all subprotocols share: pings, pongs and closing. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches exceptionCaught.
abstract class FrameHandler extends ChannelDuplexHandler {
    private static final int MAX_UNANSWERED_PINGS = 2;

    private int unansweredPings;

    /** Takes a text, binary or continuation frame, which is released afterwards. */
    abstract void readFrame(ChannelHandlerContext context, WebSocketFrame frame);

    /** Whether silence after a ping means that the client has gone. Many libraries answer only while reading. */
    boolean alwaysAnswersPings() {
        return false;
    }

    @Override
    public final void channelRead(ChannelHandlerContext context, Object message) {
        unansweredPings = 0;
        try {
            if (message instanceof PingWebSocketFrame ping) {
                send(context, new PongWebSocketFrame(ping.content().copy()));
            } else if (message instanceof CloseWebSocketFrame) {
                context.channel().close();
            } else if (message instanceof WebSocketFrame frame && !(frame instanceof PongWebSocketFrame)) {
                readFrame(context, frame);
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    @Override
    public final void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (!(event instanceof IdleStateEvent)) {
            context.fireUserEventTriggered(event);
        } else if (alwaysAnswersPings() && ++unansweredPings > MAX_UNANSWERED_PINGS) {
            context.channel().close();
        } else {
            send(context, new PingWebSocketFrame());
        }
    }

    @Override
    public final void close(ChannelHandlerContext context, ChannelPromise promise) {
        context.writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE));
        context.close(promise);
    }

    static void send(ChannelHandlerContext context, WebSocketFrame frame) {
        context.writeAndFlush(frame, context.voidPromise());
    }
}

package rowan.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.haproxy.HAProxyMessage;
import io.netty.handler.codec.haproxy.HAProxyMessageDecoder;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import io.netty.util.NetUtil;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.Future;
import java.net.InetAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Waits for a PROXY header or a TLS handshake, and only then adds the handlers of the connection's own protocol. */
@SuppressWarnings("FutureReturnValueIgnored") // The result of a close changes nothing.
abstract class HandshakeGate extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(HandshakeGate.class);
    private static final int WAIT_SECONDS = 10;

    private @Nullable Future<?> deadline;
    private boolean failed;

    /** Gives {@code next} the address in a PROXY header, or the proxy's own for its health checks. */
    static void proxyHeader(ChannelPipeline pipeline, InetAddress proxy, Consumer<InetAddress> next) {
        pipeline.addLast(new HAProxyMessageDecoder(), new HandshakeGate() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object message) {
                try {
                    if (message instanceof HAProxyMessage header) {
                        String source = header.sourceAddress();
                        InetAddress client =
                                source == null ? null : NetUtil.createInetAddressFromIpAddressString(source);
                        finish(context, () -> next.accept(client == null ? proxy : client));
                    }
                } finally {
                    ReferenceCountUtil.release(message);
                }
            }
        });
    }

    static void tlsHandshake(ChannelPipeline pipeline, SslContext tls, Runnable next) {
        pipeline.addLast(tls.newHandler(pipeline.channel().alloc()), new HandshakeGate() {
            @Override
            public void userEventTriggered(ChannelHandlerContext context, Object event) {
                if (event instanceof SslHandshakeCompletionEvent handshake && handshake.isSuccess()) {
                    finish(context, next);
                } else {
                    super.userEventTriggered(context, event);
                }
            }
        });
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        deadline = context.executor().schedule(() -> fail(context, "time ran out"), WAIT_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        if (deadline != null) {
            deadline.cancel(false);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            fail(context, "the peer closed");
        }
    }

    /** The message is left out, as it may quote what was sent, and that may be a password. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        fail(
                context,
                (cause.getCause() == null ? cause : cause.getCause()).getClass().getSimpleName());
    }

    final void finish(ChannelHandlerContext context, Runnable addHandlers) {
        if (!failed) {
            addHandlers.run();
            // For the new handlers, the connection begins here.
            context.fireChannelActive();
            context.pipeline().remove(this);
        }
    }

    private void fail(ChannelHandlerContext context, String why) {
        LOG.debug(
                "No PROXY header or TLS handshake came from {}: {}",
                context.channel().remoteAddress(),
                why);
        failed = true;
        context.close();
    }
}

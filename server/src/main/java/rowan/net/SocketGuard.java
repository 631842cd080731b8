package rowan.net;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.protocol.BufferQuota;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/**
 * The first handler of every pipeline. It drops a peer that has stopped reading, and closes gracefully: a socket that
 * is closed with input unread is reset, and the peer may then lose the last output.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Every path ends in a close, whose result changes nothing.
final class SocketGuard extends ChannelDuplexHandler {
    private static final Logger LOG = LoggerFactory.getLogger(SocketGuard.class);
    private static final int DRAIN_SECONDS = 5;
    private static final int LINGER_SECONDS = 1;

    private final SocketChannel socket;
    private final Limits limits;
    private final int maxUnreadBytes;
    private final BufferQuota quota;
    private boolean closing;

    SocketGuard(SocketChannel socket, Limits limits) {
        this.socket = socket;
        this.limits = limits;
        maxUnreadBytes = limits.of(Limit.UNREAD_BYTES);
        quota = new BufferQuota(limits);
        socket.config().setWriteBufferWaterMark(new WriteBufferWaterMark(maxUnreadBytes, maxUnreadBytes));
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        quota.hold(0);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (closing) {
            ReferenceCountUtil.release(message);
        } else {
            context.fireChannelRead(message);
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        if (closing) {
            ReferenceCountUtil.release(message);
            promise.trySuccess();
        } else {
            context.write(message, promise);
        }
    }

    /** Checks after the flush, so that one large write to a peer that keeps up is not held against it. */
    @Override
    public void flush(ChannelHandlerContext context) {
        context.flush();
        if (closing || !socket.isActive()) {
            return;
        }
        long room = socket.bytesBeforeUnwritable();
        if (room == 0) {
            limits.countRefusal(Limit.UNREAD_BYTES);
            drop(context, Limit.UNREAD_BYTES);
        } else if (!quota.hold(maxUnreadBytes - room)) {
            drop(context, Limit.BUFFERED_MIB);
        }
    }

    private void drop(ChannelHandlerContext context, Limit limit) {
        LOG.info("Dropped {}, which left more output unread than {} allows", socket.remoteAddress(), limit.flag());
        closing = true;
        context.close();
    }

    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
        socket.closeFuture().addListener(closed -> promise.trySuccess());
        if (closing) {
            return;
        }
        closing = true;
        if (!socket.isActive()) {
            context.close();
            return;
        }
        closeWithin(context, DRAIN_SECONDS);
        context.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(drained -> {
            if (drained.isSuccess() && !socket.isInputShutdown()) {
                socket.shutdownOutput();
                closeWithin(context, LINGER_SECONDS);
            } else {
                context.close();
            }
        });
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent && socket.isOutputShutdown()) {
            context.close();
        } else {
            context.fireUserEventTriggered(event);
        }
    }

    private void closeWithin(ChannelHandlerContext context, int seconds) {
        Future<?> deadline = context.executor().schedule(() -> context.close(), seconds, TimeUnit.SECONDS);
        socket.closeFuture().addListener(closed -> deadline.cancel(false));
    }
}

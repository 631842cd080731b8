package rowan.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves {@code /metrics}, one request a connection. It has its own thread, so it answers however busy the game is. */
@SuppressWarnings("FutureReturnValueIgnored") // Every path ends in a close, whose result changes nothing.
public final class MetricsPort implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 32;
    private static final int REQUEST_SECONDS = 10;
    private static final Logger LOG = LoggerFactory.getLogger(MetricsPort.class);

    private final EventLoopGroup thread =
            new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("metrics", true), NioIoHandler.newFactory());
    private final Supplier<String> page;
    private final int port;
    private int connections;

    public MetricsPort(String bind, int port, Supplier<String> page) throws IOException {
        this.page = page;
        InetSocketAddress address = new InetSocketAddress(bind, port);
        ChannelFuture bound = new ServerBootstrap()
                .group(thread)
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel socket) {
                        accept(socket);
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            close();
            throw new IOException(
                    "Cannot listen on " + bind + " port " + port + ": "
                            + (address.isUnresolved()
                                    ? "no such address"
                                    : bound.cause().getMessage())
                            + ". Choose another port with --metrics-port, or another address with --metrics-bind.",
                    bound.cause());
        }
        this.port = ((InetSocketAddress) bound.channel().localAddress()).getPort();
    }

    public int port() {
        return port;
    }

    @Override
    public void close() {
        thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(1, TimeUnit.SECONDS);
    }

    private void accept(SocketChannel socket) {
        if (connections == MAX_CONNECTIONS) {
            socket.close();
            return;
        }
        connections++;
        Future<?> deadline = socket.eventLoop().schedule(() -> socket.close(), REQUEST_SECONDS, TimeUnit.SECONDS);
        socket.closeFuture().addListener(closed -> {
            connections--;
            deadline.cancel(false);
        });
        socket.pipeline().addLast(new HttpServerCodec(), new Answer());
    }

    private FullHttpResponse answer(HttpRequest request) {
        if (request.decoderResult().isFailure()) {
            return response(HttpResponseStatus.BAD_REQUEST, "That request is malformed or too large.\n");
        }
        if (!request.uri().equals("/metrics") && !request.uri().startsWith("/metrics?")) {
            return response(HttpResponseStatus.NOT_FOUND, "There is nothing here. The metrics are at /metrics.\n");
        }
        if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
            FullHttpResponse refusal = response(HttpResponseStatus.METHOD_NOT_ALLOWED, "Use GET or HEAD.\n");
            refusal.headers().set(HttpHeaderNames.ALLOW, "GET, HEAD");
            return refusal;
        }
        return response(HttpResponseStatus.OK, page.get());
    }

    private static FullHttpResponse response(HttpResponseStatus status, String text) {
        byte[] body = text.getBytes(UTF_8);
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")
                .setInt(HttpHeaderNames.CONTENT_LENGTH, body.length)
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
        return response;
    }

    private final class Answer extends SimpleChannelInboundHandler<Object> {
        private boolean answered;

        @Override
        protected void channelRead0(ChannelHandlerContext context, Object message) {
            if (message instanceof HttpRequest request && !answered) {
                answered = true;
                context.writeAndFlush(answer(request)).addListener(ChannelFutureListener.CLOSE);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            if (!(cause instanceof IOException)) {
                LOG.error("A request for the metrics failed", cause);
            }
            context.close();
        }
    }
}

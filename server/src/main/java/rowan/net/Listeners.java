package rowan.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import rowan.protocol.Link;
import rowan.protocol.LinkListener;

/** The telnet and HTTP ports, with every connection made to them. */
public final class Listeners implements AutoCloseable {
    private static final int CLOSE_SECONDS = 2;

    private final Sockets sockets;
    private final EventLoopGroup threads;
    private final ChannelGroup channels = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE, true);
    private int telnetPort;
    private int httpPort;

    private Listeners(Sockets sockets) {
        this.sockets = sockets;
        this.threads = sockets.startThreads();
    }

    /**
     * Starts listening. Port 0 takes any free port. {@code sessions} and {@code healthy} are called on network threads
     * and must not block.
     *
     * @param maxPerAddress how many players one address may have connected, over both ports together
     */
    public static Listeners open(
            String bind,
            int telnetPort,
            int httpPort,
            int maxPerAddress,
            Function<Link, LinkListener> sessions,
            BooleanSupplier healthy)
            throws IOException {
        return open(Sockets.best(), bind, telnetPort, httpPort, new Pipelines(maxPerAddress, sessions, healthy));
    }

    static Listeners open(Sockets sockets, String bind, int telnetPort, int httpPort, Pipelines pipelines)
            throws IOException {
        InetAddress address = resolve(bind);
        Listeners listeners = new Listeners(sockets);
        try {
            listeners.telnetPort = listeners.listen(address, telnetPort, "--telnet-port", pipelines::telnet);
            listeners.httpPort = listeners.listen(address, httpPort, "--http-port", pipelines::http);
            return listeners;
        } catch (IOException | RuntimeException e) {
            listeners.close();
            throw e;
        }
    }

    public int telnetPort() {
        return telnetPort;
    }

    public int httpPort() {
        return httpPort;
    }

    /** Gives what has been sent two seconds to leave, then stops. Not for a network thread. */
    @Override
    public void close() {
        if (!threads.isShuttingDown()) {
            channels.close().awaitUninterruptibly(CLOSE_SECONDS, TimeUnit.SECONDS);
            threads.shutdownGracefully(0, CLOSE_SECONDS, TimeUnit.SECONDS)
                    .awaitUninterruptibly(CLOSE_SECONDS, TimeUnit.SECONDS);
        }
    }

    private static InetAddress resolve(String bind) throws IOException {
        try {
            return InetAddress.getByName(bind);
        } catch (UnknownHostException e) {
            throw new IOException("Cannot listen on " + bind + ": no such address. Choose another with --bind.", e);
        }
    }

    private int listen(InetAddress address, int port, String flag, Consumer<SocketChannel> pipeline)
            throws IOException {
        String failure = "Cannot listen on " + address.getHostAddress() + " port " + port + ": ";
        if (port < 0 || port > 0xFFFF) {
            throw new IOException(failure + "ports run from 0 to 65535. Choose another with " + flag + ".");
        }
        ChannelFuture bound = sockets.bootstrap(threads)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel socket) {
                        socket.pipeline().addLast(new SocketGuard(socket));
                        pipeline.accept(socket);
                        channels.add(socket);
                    }
                })
                .bind(address, port)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            // Epoll puts the system call before the reason.
            String cause = String.valueOf(bound.cause().getMessage()).replaceFirst("^bind\\(.*: ", "");
            throw new IOException(
                    failure + cause + ". Choose another port with " + flag + ", or another address with --bind.",
                    bound.cause());
        }
        Channel listener = bound.channel();
        channels.add(listener);
        return ((InetSocketAddress) listener.localAddress()).getPort();
    }
}

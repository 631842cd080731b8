package rowan.net;

import io.netty.channel.ChannelHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.util.NetUtil;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import rowan.protocol.Link;
import rowan.protocol.LinkListener;
import rowan.protocol.telnet.TelnetCodec;
import rowan.web.Site;

/** Decides whether a new connection may stay, and gives it its handlers. */
final class Pipelines {
    private static final int MAX_CONNECTIONS = 20_000;
    private static final int HEARTBEAT_SECONDS = 30;

    /** Browsers open several connections for one page, and an address at its limit may still ask for the health. */
    private static final int SPARE_HTTP_CONNECTIONS = 64;

    private final Seats players;
    private final Seats httpConnections;
    private final Function<Link, LinkListener> sessions;
    private final Site site;

    Pipelines(int maxPerAddress, Function<Link, LinkListener> sessions, BooleanSupplier healthy) {
        this.players = new Seats(MAX_CONNECTIONS, maxPerAddress);
        this.httpConnections = new Seats(
                MAX_CONNECTIONS + SPARE_HTTP_CONNECTIONS,
                Math.min(maxPerAddress, MAX_CONNECTIONS) + SPARE_HTTP_CONNECTIONS);
        this.sessions = sessions;
        this.site = new Site(healthy);
    }

    void telnet(SocketChannel socket) {
        play(socket, addressOf(socket), new TelnetCodec());
    }

    void http(SocketChannel socket) {
        String address = addressOf(socket);
        seat(httpConnections, socket, address)
                .ifPresentOrElse(
                        reason -> Site.refuse(socket.pipeline(), reason),
                        () -> site.serve(socket.pipeline(), codec -> play(socket, address, codec)));
    }

    private void play(SocketChannel socket, String address, ChannelHandler codec) {
        Optional<String> refusal = seat(players, socket, address);
        Function<Link, LinkListener> listeners =
                refusal.isPresent() ? link -> new Refusal(link, refusal.get()) : sessions;
        socket.pipeline()
                .addLast(new IdleStateHandler(HEARTBEAT_SECONDS, 0, 0), codec)
                .addLast(new ChannelLink(socket, address, listeners));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It is the future to which the listener was added.
    private static Optional<String> seat(Seats seats, SocketChannel socket, String address) {
        Optional<String> refusal = seats.takeOrRefuse(address);
        if (refusal.isEmpty()) {
            socket.closeFuture().addListener(closed -> seats.release(address));
        }
        return refusal;
    }

    private static String addressOf(SocketChannel socket) {
        return NetUtil.toAddressString(socket.remoteAddress().getAddress());
    }
}

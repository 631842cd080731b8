package rowan.net;

import io.netty.channel.ChannelHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import rowan.protocol.Link;
import rowan.protocol.LinkListener;
import rowan.protocol.telnet.TelnetCodec;
import rowan.protocol.websocket.TelnetTunnel;
import rowan.web.Site;
import rowan.web.Upgrade;

/** Decides whether a new connection may stay, and gives it its handlers: PROXY, then TLS, then telnet or HTTP. */
@SuppressWarnings("FutureReturnValueIgnored") // The result of a close changes nothing.
final class Pipelines {
    private static final int MAX_CONNECTIONS = 20_000;
    private static final int HEARTBEAT_SECONDS = 30;

    /** Browsers open several connections for one page, and an address at its limit may still ask for the health. */
    private static final int SPARE_CONNECTIONS = 64;

    private final Seats players;

    /** HTTP and TLS connections, which cost something before they hold a player. */
    private final Seats visitors;

    /** A trusted proxy's connections, which have no limit by address. */
    private final Seats proxied = new Seats(MAX_CONNECTIONS + SPARE_CONNECTIONS, Integer.MAX_VALUE);

    private final Network network;
    private final Function<Link, LinkListener> sessions;
    private final Supplier<Map<String, String>> facts;
    private final Site site;

    Pipelines(Network network, Service service, Supplier<Map<String, String>> facts) {
        this.players = new Seats(MAX_CONNECTIONS, service.maxPerAddress());
        this.visitors = new Seats(
                MAX_CONNECTIONS + SPARE_CONNECTIONS,
                Math.min(service.maxPerAddress(), MAX_CONNECTIONS) + SPARE_CONNECTIONS);
        this.network = network;
        this.sessions = service.sessions();
        this.facts = facts;
        this.site = new Site(service.healthy());
    }

    void accept(Port port, SocketChannel socket) {
        InetAddress peer = socket.remoteAddress().getAddress();
        if (!network.proxies().trusts(peer)) {
            admit(port, socket, peer);
        } else if (seat(proxied, socket, peer).isPresent()) {
            socket.close();
        } else if (network.proxies().proxyProtocol().contains(port)) {
            Preamble.proxyHeader(socket.pipeline(), peer, client -> admit(port, socket, client));
        } else {
            admit(port, socket, peer);
        }
    }

    private void admit(Port port, SocketChannel socket, InetAddress peer) {
        Optional<String> refusal =
                port == Port.TELNET || network.proxies().trusts(peer) ? Optional.empty() : seat(visitors, socket, peer);
        if (refusal.isPresent() && port.isEncrypted()) {
            socket.close();
        } else if (refusal.isPresent()) {
            Site.refuse(socket.pipeline(), refusal.get());
        } else if (port.isEncrypted()) {
            Preamble.tlsHandshake(
                    socket.pipeline(),
                    Objects.requireNonNull(network.certificate()).context(),
                    () -> serve(port, socket, peer));
        } else {
            serve(port, socket, peer);
        }
    }

    private void serve(Port port, SocketChannel socket, InetAddress peer) {
        if (!port.isWeb()) {
            play(socket, peer, new TelnetCodec(facts));
            return;
        }
        Upgrade.allow(socket, network.origins());
        site.serve(
                socket.pipeline(),
                codec -> play(socket, network.proxies().clientBehind(peer, Upgrade.takeHeaders(socket)), codec));
    }

    private void play(SocketChannel socket, InetAddress client, ChannelHandler codec) {
        Optional<String> refusal = seat(players, socket, client);
        Function<Link, LinkListener> listeners =
                refusal.isPresent() ? link -> new Refusal(link, refusal.get()) : sessions;
        socket.pipeline().addLast(new IdleStateHandler(HEARTBEAT_SECONDS, 0, 0), codec);
        if (codec instanceof TelnetTunnel) {
            socket.pipeline().addLast(new TelnetCodec(facts));
        }
        socket.pipeline().addLast(new ChannelLink(socket, NetUtil.toAddressString(client), listeners));
    }

    private static Optional<String> seat(Seats seats, SocketChannel socket, InetAddress peer) {
        String address = NetUtil.toAddressString(peer);
        Optional<String> refusal = seats.takeOrRefuse(address);
        if (refusal.isEmpty()) {
            socket.closeFuture().addListener(closed -> seats.release(address));
        }
        return refusal;
    }
}

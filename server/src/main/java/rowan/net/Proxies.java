package rowan.net;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The trusted proxies, which may report a player's address.
 *
 * @param proxyProtocol the ports on which they begin with a PROXY header
 * @param header the forwarding header that they write. The other is never read, since a player could forge it
 */
public record Proxies(List<AddressRange> trusted, Set<Port> proxyProtocol, Header header) {
    public static final Proxies NONE = new Proxies(List.of(), Set.of(), Header.X_FORWARDED_FOR);

    private static final Pattern FOR = Pattern.compile("(?i)(?:^|;)\\s*for=\"?([^\";]*)");
    private static final Pattern WITH_PORT = Pattern.compile("\\[(.*)](?::[\\w.-]+)?|([^:]*):[\\w.-]+");

    public enum Header {
        X_FORWARDED_FOR,
        FORWARDED;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    boolean trusts(InetAddress peer) {
        return trusted.stream().anyMatch(range -> range.contains(peer));
    }

    /** Each proxy appends its own peer, so read the list backwards and stop at the first untrusted address. */
    InetAddress clientBehind(InetAddress peer, HttpHeaders request) {
        String[] hops = String.join(",", request.getAll(header.label())).split(",", -1);
        InetAddress client = peer;
        for (int i = hops.length - 1; i >= 0 && trusts(client); i--) {
            InetAddress earlier = addressIn(hops[i].strip());
            if (earlier == null) {
                break;
            }
            client = earlier;
        }
        return client;
    }

    private @Nullable InetAddress addressIn(String hop) {
        String node = hop;
        if (header == Header.FORWARDED) {
            Matcher pair = FOR.matcher(hop);
            node = pair.find() ? pair.group(1).strip() : "";
        }
        Matcher withPort = WITH_PORT.matcher(node);
        if (withPort.matches()) {
            node = withPort.group(withPort.group(1) == null ? 2 : 1);
        }
        return node.contains("%") ? null : NetUtil.createInetAddressFromIpAddressString(node);
    }
}

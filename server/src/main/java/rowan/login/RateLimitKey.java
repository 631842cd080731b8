package rowan.login;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;

/** Where a request comes from, as limits count it: an IPv4 address, or the IPv6 /64 that one subscriber holds. */
record RateLimitKey(String network) {
    static RateLimitKey of(String address) {
        if (!address.contains(":")) {
            return new RateLimitKey(address);
        }
        try {
            // Brackets make it a literal, which is never looked up in DNS.
            InetAddress parsed = InetAddress.getByName("[" + address + "]");
            return new RateLimitKey(
                    parsed instanceof Inet6Address
                            ? HexFormat.of().formatHex(parsed.getAddress(), 0, 8) + "/64"
                            : parsed.getHostAddress());
        } catch (UnknownHostException notALiteral) {
            return new RateLimitKey(address);
        }
    }
}

package rowan.login;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;

/** Where a request comes from, as limits count it: an IPv4 address, or the IPv6 /64 that one subscriber holds. */
record Origin(String network) {
    static Origin of(String address) {
        if (!address.contains(":")) {
            return new Origin(address);
        }
        try {
            // Brackets make it a literal, which is never looked up in DNS.
            InetAddress parsed = InetAddress.getByName("[" + address + "]");
            return new Origin(
                    parsed instanceof Inet6Address
                            ? HexFormat.of().formatHex(parsed.getAddress(), 0, 8) + "/64"
                            : parsed.getHostAddress());
        } catch (UnknownHostException notALiteral) {
            return new Origin(address);
        }
    }
}

package rowan.net;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** The addresses that share their first {@code bits} with {@code first}. */
public record AddressRange(InetAddress first, int bits) {
    /** Reads an address, or a range such as {@code 10.0.0.0/8}. A host name is never looked up. */
    public static AddressRange parse(String text) {
        String[] parts = text.strip().split("/", 2);
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        if (address != null) {
            int size = address.getAddress().length * Byte.SIZE;
            if (parts.length == 1) {
                return new AddressRange(address, size);
            }
            if (parts[1].matches("\\d{1,3}") && Integer.parseInt(parts[1]) <= size) {
                return new AddressRange(address, Integer.parseInt(parts[1]));
            }
        }
        throw new IllegalArgumentException("'" + text + "' is neither an IP address nor a range such as 10.0.0.0/8");
    }

    boolean contains(InetAddress address) {
        return new IpSubnetFilterRule(first, bits, IpFilterRuleType.ACCEPT).matches(new InetSocketAddress(address, 0));
    }
}

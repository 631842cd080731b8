package rowan.net;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.NetUtil;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressRangeTest {
    @ParameterizedTest
    @CsvSource({
        "10.1.2.3/8, 10.255.0.1, true",
        "10.0.0.0/8, 11.0.0.0, false",
        "192.0.2.7, 192.0.2.7, true",
        "192.0.2.7, 192.0.2.6, false",
        "0.0.0.0/0, 203.0.113.9, true",
        "0.0.0.0/0, ::1, false",
        "::/0, 192.0.2.7, false",
        "fd00::/8, fdff::1, true",
        "fd00::/8, ff00::1, false",
        "2001:db8::/32, 2001:db9::, false"
    })
    void aRangeHoldsTheAddressesOfItsFamilyThatShareItsPrefix(String range, String address, boolean isInside) {
        assertThat(AddressRange.parse(range).contains(NetUtil.createInetAddressFromIpAddressString(address)))
                .isEqualTo(isInside);
    }
}

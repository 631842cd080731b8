package rowan.limits;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** For frames that a proper client would never send. */
final class RawWebSocket {
    private RawWebSocket() {}

    static Socket open(int port) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(60_000);
        String upgrade = "GET /ws HTTP/1.1\r\nHost: mud.example\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
        socket.getOutputStream().write(upgrade.getBytes(ISO_8859_1));
        assertThat(socket.getInputStream().readNBytes(12)).asString(ISO_8859_1).isEqualTo("HTTP/1.1 101");
        return socket;
    }

    /** The start of a text frame, whose mask changes nothing. */
    static byte[] header(int length) {
        return length < 1 << 16
                ? ByteBuffer.allocate(8)
                        .putShort((short) 0x81FE)
                        .putShort((short) length)
                        .array()
                : ByteBuffer.allocate(14)
                        .putShort((short) 0x81FF)
                        .putLong(length)
                        .array();
    }

    /** In hexadecimal. */
    static String readToEnd(Socket socket) throws IOException {
        return HexFormat.of().formatHex(socket.getInputStream().readAllBytes());
    }
}

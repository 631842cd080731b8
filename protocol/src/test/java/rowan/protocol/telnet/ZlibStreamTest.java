package rowan.protocol.telnet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.junit.jupiter.api.Test;

class ZlibStreamTest {
    private final Semaphore ownDeflaters = new Semaphore(1);

    private final class Client {
        private final ByteBuf wire = Unpooled.buffer();
        private final ZlibStream stream = new ZlibStream(wire, ownDeflaters);
        private final Inflater inflater = new Inflater();

        /** Checks that the text can be read at once, and returns how many bytes it took. */
        int write(String text) throws DataFormatException {
            int start = wire.writerIndex();
            stream.pack(wire.writeBytes(text.getBytes(UTF_8)), start);
            assertThat(read()).isEqualTo(text);
            return wire.writerIndex() - start;
        }

        void end() throws DataFormatException {
            stream.end(wire);
            assertThat(read()).isEmpty();
            assertThat(inflater.finished()).isTrue();
            inflater.end();
        }

        private String read() throws DataFormatException {
            inflater.setInput(ByteBufUtil.getBytes(wire.readSlice(wire.readableBytes())));
            byte[] plain = new byte[1 << 16];
            return new String(plain, 0, inflater.inflate(plain), UTF_8);
        }
    }

    @Test
    void clientsWithAndWithoutTheirOwnDeflaterEachGetAValidStream() throws DataFormatException {
        Random random = new Random(1);
        List<Client> clients = List.of(new Client(), new Client(), new Client());
        for (int i = 0; i < 300; i++) {
            String text = ("line " + i % 7 + " ").repeat(1 + random.nextInt(ZlibStream.MIN_SHARED_BYTES / 4));
            clients.get(random.nextInt(clients.size())).write(text);
        }
        for (Client client : clients) {
            client.end();
        }
        assertThat(ownDeflaters.availablePermits()).isEqualTo(1);
    }

    @Test
    void shortWritesAreCompressedOnlyForThoseWhoFoundADeflaterFree() throws DataFormatException {
        String text = "la ".repeat(100);
        Client first = new Client();
        Client second = new Client();

        assertThat(first.write(text)).isLessThan(50);
        assertThat(second.write(text)).isGreaterThan(text.length());
        assertThat(second.write(text.repeat(5))).isLessThan(100);
        first.end();
        assertThat(new Client().write(text)).isLessThan(50);
    }
}

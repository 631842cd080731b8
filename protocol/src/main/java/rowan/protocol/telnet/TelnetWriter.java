package rowan.protocol.telnet;

import static rowan.protocol.telnet.Telnet.IAC;
import static rowan.protocol.telnet.Telnet.SB;
import static rowan.protocol.telnet.Telnet.SE;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Gathers outgoing text and commands into one buffer, compressed if the client has asked. */
final class TelnetWriter {
    private static final int CR_LF = 0x0D0A;
    private static final Semaphore OWN_DEFLATERS = new Semaphore(ZlibStream.MAX_OWN_DEFLATERS);

    private final ByteBufAllocator allocator;
    private @Nullable ByteBuf pending;

    /** How many of the pending bytes are already as they will be sent. */
    private int sealed;

    private @Nullable ZlibStream zlib;

    TelnetWriter(ByteBufAllocator allocator) {
        this.allocator = allocator;
    }

    /** UTF-8 never holds the byte IAC, so text needs no escaping. */
    void text(String text) {
        int start = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
            ByteBufUtil.writeUtf8(buffer(), text, start, end);
            endLine();
            start = end + 1;
        }
        ByteBufUtil.writeUtf8(buffer(), text, start, text.length());
    }

    void bytes(byte[] rendered) {
        buffer().writeBytes(rendered);
    }

    void endLine() {
        buffer().writeShort(CR_LF);
    }

    void command(int command) {
        buffer().writeByte(IAC).writeByte(command);
    }

    void negotiation(int verb, int option) {
        buffer().writeByte(IAC).writeByte(verb).writeByte(option);
    }

    void subnegotiation(int option, byte[] payload) {
        negotiation(SB, option);
        for (byte b : payload) {
            if (b == (byte) IAC) {
                buffer().writeByte(IAC);
            }
            buffer().writeByte(b);
        }
        command(SE);
    }

    /** For a payload in UTF-8, which needs no escaping. */
    void textSubnegotiation(int option, byte[] payload) {
        negotiation(SB, option);
        bytes(payload);
        command(SE);
    }

    void startCompressing() {
        zlib = new ZlibStream(buffer(), OWN_DEFLATERS);
        sealed = buffer().writerIndex();
    }

    /** Ends the compressed stream, if there is one, and frees its memory. */
    void stopCompressing() {
        if (zlib != null) {
            seal();
            zlib.end(buffer());
            zlib = null;
        }
    }

    boolean isEmpty() {
        return pending == null;
    }

    /** Hands over what has been gathered, for the caller to release. */
    ByteBuf take() {
        seal();
        ByteBuf taken = pending == null ? Unpooled.EMPTY_BUFFER : pending;
        pending = null;
        sealed = 0;
        return taken;
    }

    private void seal() {
        if (zlib != null && pending != null && pending.writerIndex() > sealed) {
            zlib.pack(pending, sealed);
        }
    }

    private ByteBuf buffer() {
        if (pending == null) {
            pending = allocator.ioBuffer();
        }
        return pending;
    }
}

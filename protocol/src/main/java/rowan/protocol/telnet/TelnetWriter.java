package rowan.protocol.telnet;

import static rowan.protocol.telnet.Telnet.IAC;
import static rowan.protocol.telnet.Telnet.SB;
import static rowan.protocol.telnet.Telnet.SE;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import org.jspecify.annotations.Nullable;

/** Gathers outgoing text and commands into one buffer. */
final class TelnetWriter {
    private static final int CR_LF = 0x0D0A;

    private final ByteBufAllocator allocator;
    private @Nullable ByteBuf pending;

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

    boolean isEmpty() {
        return pending == null;
    }

    /** Hands over what has been gathered, for the caller to release. */
    ByteBuf take() {
        ByteBuf taken = pending == null ? Unpooled.EMPTY_BUFFER : pending;
        pending = null;
        return taken;
    }

    private ByteBuf buffer() {
        if (pending == null) {
            pending = allocator.ioBuffer();
        }
        return pending;
    }
}

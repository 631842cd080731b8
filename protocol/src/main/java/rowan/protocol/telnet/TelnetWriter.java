package rowan.protocol.telnet;

import static rowan.protocol.telnet.Telnet.IAC;
import static rowan.protocol.telnet.Telnet.SB;
import static rowan.protocol.telnet.Telnet.SE;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Gathers outgoing text and commands into one buffer, compressed if the client has asked. */
final class TelnetWriter {
    private static final int CR_LF = 0x0D0A;
    private static final int DEFLATE_STEP_BYTES = 512;

    private final ByteBufAllocator allocator;
    private @Nullable ByteBuf pending;

    /** What comes before {@link #pending}, and is already as it will be sent. */
    private @Nullable ByteBuf sealed;

    private @Nullable Deflater deflater;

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

    void startCompressing() {
        seal(false);
        deflater = new Deflater(Deflater.BEST_SPEED);
    }

    /** Ends the compressed stream, if there is one, and frees its memory. */
    void stopCompressing() {
        if (deflater != null) {
            seal(true);
            deflater.end();
            deflater = null;
        }
    }

    boolean isEmpty() {
        return pending == null && sealed == null;
    }

    /** Hands over what has been gathered, for the caller to release. */
    ByteBuf take() {
        seal(false);
        ByteBuf taken = sealed == null ? Unpooled.EMPTY_BUFFER : sealed;
        sealed = null;
        return taken;
    }

    private void seal(boolean endsStream) {
        if (pending == null && !endsStream) {
            return;
        }
        ByteBuf bytes = deflater == null ? buffer() : deflate(deflater, buffer(), endsStream);
        pending = null;
        if (sealed == null) {
            sealed = bytes;
        } else {
            sealed.writeBytes(bytes);
            bytes.release();
        }
    }

    private ByteBuf deflate(Deflater stream, ByteBuf plain, boolean endsStream) {
        stream.setInput(ByteBufUtil.getBytes(plain));
        plain.release();
        if (endsStream) {
            stream.finish();
        }
        ByteBuf packed = allocator.ioBuffer();
        byte[] step = new byte[DEFLATE_STEP_BYTES];
        int length;
        do {
            length = stream.deflate(step, 0, step.length, Deflater.SYNC_FLUSH);
            packed.writeBytes(step, 0, length);
        } while (endsStream ? !stream.finished() : length == step.length);
        return packed;
    }

    private ByteBuf buffer() {
        if (pending == null) {
            pending = allocator.ioBuffer();
        }
        return pending;
    }
}

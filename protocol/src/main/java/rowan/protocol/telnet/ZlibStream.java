package rowan.protocol.telnet;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * One client's zlib stream (RFC 1950), whose writes do not refer back to earlier ones. So a thread's clients share one
 * Deflater, where one each would take 256 KiB.
 */
final class ZlibStream {
    /** A shorter write fits one packet as it is, and compressing it would cost more time than sending it. */
    static final int MIN_COMPRESSED_BYTES = 1400;

    /** Deflate, with a window of 32 KiB and no dictionary. */
    private static final int HEADER = 0x7801;

    private static final int DEFLATE_STEP_BYTES = 1024;

    private static final FastThreadLocal<Deflater> DEFLATER = new FastThreadLocal<>() {
        @Override
        protected Deflater initialValue() {
            return new Deflater(Deflater.BEST_SPEED, true);
        }

        @Override
        protected void onRemoval(Deflater deflater) {
            deflater.end();
        }
    };

    private final Adler32 checksum = new Adler32();

    /** Begins the stream. */
    ZlibStream(ByteBuf out) {
        out.writeShort(HEADER);
    }

    /** Replaces the bytes from {@code start} on with whole blocks, which a client can read at once. */
    void pack(ByteBuf out, int start) {
        byte[] plain = ByteBufUtil.getBytes(out, start, out.writerIndex() - start);
        out.writerIndex(start);
        checksum.update(plain);
        if (plain.length < MIN_COMPRESSED_BYTES) {
            store(out, plain, false);
            return;
        }
        Deflater deflater = DEFLATER.get();
        deflater.reset();
        deflater.setInput(plain);
        byte[] step = new byte[DEFLATE_STEP_BYTES];
        int length;
        do {
            length = deflater.deflate(step, 0, step.length, Deflater.SYNC_FLUSH);
            out.writeBytes(step, 0, length);
        } while (length == step.length);
    }

    void end(ByteBuf out) {
        store(out, new byte[0], true);
        out.writeInt((int) checksum.getValue());
    }

    /** A block that is not compressed: RFC 1951, 3.2.4. */
    private static void store(ByteBuf out, byte[] plain, boolean isLast) {
        out.writeBoolean(isLast)
                .writeShortLE(plain.length)
                .writeShortLE(~plain.length)
                .writeBytes(plain);
    }
}

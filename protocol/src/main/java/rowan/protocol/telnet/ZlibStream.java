package rowan.protocol.telnet;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.concurrent.Semaphore;
import java.util.zip.Adler32;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/**
 * One client's zlib stream (RFC 1950). A Deflater takes 256 KiB, and more time for each write than the system call, so
 * only the first clients have their own. The rest share their thread's, so each of their writes stands alone.
 */
final class ZlibStream {
    static final int MAX_OWN_DEFLATERS = 128;

    /** A shorter write fits one packet as it is, and is not worth a shared Deflater's time. */
    static final int MIN_SHARED_BYTES = 1400;

    /** Deflate, with a window of 32 KiB and no dictionary. */
    private static final int HEADER = 0x7801;

    private static final int DEFLATE_STEP_BYTES = 1024;

    private static final FastThreadLocal<Deflater> SHARED = new FastThreadLocal<>() {
        @Override
        protected Deflater initialValue() {
            return newDeflater();
        }

        @Override
        protected void onRemoval(Deflater deflater) {
            deflater.end();
        }
    };

    private final Adler32 checksum = new Adler32();
    private final Semaphore ownDeflaters;
    private final @Nullable Deflater own;

    /** Begins the stream. If one of the permits is free, it holds that until its end. */
    ZlibStream(ByteBuf out, Semaphore ownDeflaters) {
        this.ownDeflaters = ownDeflaters;
        this.own = ownDeflaters.tryAcquire() ? newDeflater() : null;
        out.writeShort(HEADER);
    }

    /** Replaces the bytes from {@code start} on with whole blocks, which a client can read at once. */
    void pack(ByteBuf out, int start) {
        byte[] plain = ByteBufUtil.getBytes(out, start, out.writerIndex() - start);
        out.writerIndex(start);
        checksum.update(plain);
        if (own != null) {
            deflate(out, plain, own);
        } else if (plain.length < MIN_SHARED_BYTES) {
            store(out, plain, false);
        } else {
            Deflater shared = SHARED.get();
            shared.reset();
            deflate(out, plain, shared);
        }
    }

    void end(ByteBuf out) {
        store(out, new byte[0], true);
        out.writeInt((int) checksum.getValue());
        if (own != null) {
            own.end();
            ownDeflaters.release();
        }
    }

    private static Deflater newDeflater() {
        return new Deflater(Deflater.BEST_SPEED, true);
    }

    private static void deflate(ByteBuf out, byte[] plain, Deflater deflater) {
        deflater.setInput(plain);
        byte[] step = new byte[DEFLATE_STEP_BYTES];
        int length;
        do {
            length = deflater.deflate(step, 0, step.length, Deflater.SYNC_FLUSH);
            out.writeBytes(step, 0, length);
        } while (length == step.length);
    }

    /** A block that is not compressed: RFC 1951, 3.2.4. */
    private static void store(ByteBuf out, byte[] plain, boolean isLast) {
        out.writeBoolean(isLast)
                .writeShortLE(plain.length)
                .writeShortLE(~plain.length)
                .writeBytes(plain);
    }
}

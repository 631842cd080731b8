package rowan.login;

import java.lang.ref.WeakReference;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator.BlockPool;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator.FixedBlockPool;
import org.bouncycastle.crypto.params.Argon2Parameters;

/** Makes and checks standard {@code $argon2id$} strings. Any thread that may block. */
final class PasswordHasher {
    record Cost(int memoryKib, int passes, int lanes) {
        static final Cost NORMAL = new Cost(19 * 1024, 2, 1);
        static final Cost CHEAP = new Cost(8, 1, 1);
    }

    /** Half the cores are left for play, and most of a small heap. */
    private static final int AT_ONCE = (int) Math.max(
            1,
            Math.min(
                    Runtime.getRuntime().availableProcessors() / 2,
                    Runtime.getRuntime().maxMemory() / 8 / (Cost.NORMAL.memoryKib() * 1024L)));

    /** What Argon2 uses besides its memory proper. */
    private static final int SPARE_BLOCKS = 16;

    private static final int SALT_BYTES = 16;
    private static final int DIGEST_BYTES = 32;
    private static final int MAX_MEMORY_KIB = 128 * 1024;
    private static final Pattern FORMAT = Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d{1,6}),t=([1-9]),p=([1-9])"
            + "\\$([A-Za-z0-9+/]{11,86})\\$([A-Za-z0-9+/]{22,86})");

    private final Cost cost;
    private final SecureRandom random = new SecureRandom();

    private final Semaphore cores = new Semaphore(AT_ONCE, true);

    /** Reused while hashes are running, which saves 19 MiB of garbage for each, and released after the last. */
    private WeakReference<BlockPool> memory = new WeakReference<>(null);

    PasswordHasher(Cost cost) {
        this.cost = cost;
    }

    String hash(Password password) {
        byte[] salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return "$argon2id$v=19$m=" + cost.memoryKib() + ",t=" + cost.passes() + ",p=" + cost.lanes()
                + "$" + base64.encodeToString(salt)
                + "$" + base64.encodeToString(digest(password, salt, cost, DIGEST_BYTES));
    }

    /** Text that is not a hash matches nothing, so an operator can lock an account by overwriting it. */
    boolean matches(Password password, String hash) {
        return Parts.of(hash)
                .filter(parts -> MessageDigest.isEqual(
                        parts.digest, digest(password, parts.salt, parts.cost, parts.digest.length)))
                .isPresent();
    }

    /** Whether the hash took less work than a new one would. */
    boolean isWeak(String hash) {
        return Parts.of(hash)
                .filter(parts -> parts.cost.memoryKib() * parts.cost.passes() < cost.memoryKib() * cost.passes())
                .isPresent();
    }

    private byte[] digest(Password password, byte[] salt, Cost work, int length) {
        BlockPool blocks = memory();
        cores.acquireUninterruptibly();
        try {
            Argon2BytesGenerator argon2 = new Argon2BytesGenerator();
            argon2.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                    .withVersion(Argon2Parameters.ARGON2_VERSION_13)
                    .withMemoryAsKB(work.memoryKib())
                    .withIterations(work.passes())
                    .withParallelism(work.lanes())
                    .withSalt(salt)
                    .withBlockPool(blocks)
                    .build());
            byte[] digest = new byte[length];
            argon2.generateBytes(password.bytes(), digest);
            return digest;
        } finally {
            cores.release();
        }
    }

    private synchronized BlockPool memory() {
        BlockPool blocks = memory.get();
        if (blocks == null) {
            blocks = new FixedBlockPool(AT_ONCE * (cost.memoryKib() + SPARE_BLOCKS));
            memory = new WeakReference<>(blocks);
        }
        return blocks;
    }

    private static final class Parts {
        final Cost cost;
        final byte[] salt;
        final byte[] digest;

        private Parts(Matcher hash) {
            cost = new Cost(
                    Integer.parseInt(hash.group(1)), Integer.parseInt(hash.group(2)), Integer.parseInt(hash.group(3)));
            salt = Base64.getDecoder().decode(hash.group(4));
            digest = Base64.getDecoder().decode(hash.group(5));
        }

        static Optional<Parts> of(String hash) {
            try {
                return Optional.of(FORMAT.matcher(hash))
                        .filter(Matcher::matches)
                        .map(Parts::new)
                        .filter(parts -> parts.cost.memoryKib() <= MAX_MEMORY_KIB);
            } catch (IllegalArgumentException notBase64) {
                return Optional.empty();
            }
        }
    }
}

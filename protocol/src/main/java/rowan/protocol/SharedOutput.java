package rowan.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An output that many players may get. It keeps its latest eight conversions, so it is encoded once for each kind of
 * client, and not once for each player. Any thread.
 */
public abstract sealed class SharedOutput implements Output permits Output.Message, Output.Prompt, Output.Data {
    static final int MAX_KEPT = 8;
    private static final Kept[] NONE = {};

    /** Newest first. Replaced whole, so a race can only lose an entry. */
    private volatile Kept[] kept = NONE;

    /** A pure function of an output. Conversions that are equal must give the same result. */
    public interface Conversion<T> {
        T convert(SharedOutput output);
    }

    private record Kept(Conversion<?> conversion, Object result) {}

    /** The result is shared, and must not be changed. */
    @SuppressWarnings("unchecked") // Each result is kept beside the conversion that gave it.
    public final <T> T as(Conversion<T> conversion) {
        Kept[] known = kept;
        for (Kept each : known) {
            if (each.conversion().equals(conversion)) {
                return (T) each.result();
            }
        }
        T result = conversion.convert(this);
        Kept[] more = new Kept[Math.min(known.length + 1, MAX_KEPT)];
        more[0] = new Kept(conversion, result);
        System.arraycopy(known, 0, more, 1, more.length - 1);
        kept = more;
        return result;
    }

    /** What makes two outputs equal. */
    abstract List<Object> contents();

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof SharedOutput output && contents().equals(output.contents());
    }

    @Override
    public final int hashCode() {
        return contents().hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + contents();
    }
}

package rowan;

import org.jspecify.annotations.Nullable;

/** A failure that the operator can act on. Its message names the cause and the next step, and needs no stack trace. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Problem(String message) {
        super(message);
    }

    public Problem(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

package rowan.importing;

/** An option of an import that cannot be used. The message names the option and the cause. */
public final class InvalidOptionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    InvalidOptionException(String message) {
        super(message);
    }
}

package rowan.protocol;

/**
 * What is known of the program at the other end.
 *
 * @param width in cells, or 0 if it wraps text itself
 * @param height in lines, or 0 if it has not said
 * @param takesData whether {@link Output.Data} reaches it
 */
public record Client(int width, int height, boolean isScreenReader, boolean takesData) {
    public static final Client UNKNOWN = new Client(80, 0, false, false);
}

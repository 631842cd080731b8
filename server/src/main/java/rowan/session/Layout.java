package rowan.session;

import org.jspecify.annotations.Nullable;
import rowan.protocol.Client;
import rowan.protocol.Output;
import rowan.protocol.text.Colours;

/**
 * How a player has chosen to be shown text. Null leaves a choice to the client.
 *
 * @param width 0 turns wrapping off
 * @param pageLines 0 turns paging off
 */
public record Layout(
        @Nullable Colours colours,
        @Nullable Integer width,
        @Nullable Integer pageLines,
        @Nullable Boolean screenReader) {
    public static final Layout AUTOMATIC = new Layout(null, null, null, null);

    /** Wider than any paragraph, since a width of 0 would leave wrapping to the client's window. */
    private static final int UNWRAPPED = 1_000_000;

    public Layout forScreenReader() {
        return new Layout(colours, width, pageLines, true);
    }

    /** How many lines fill the screen, or 0 if nothing is paged. */
    public int pageLines(Client client) {
        if (pageLines != null) {
            return pageLines;
        }
        return client.width() == 0 || isScreenReader(client) ? 0 : client.height();
    }

    /** The column at which lines are wrapped. */
    public int columns(Client client) {
        int chosen = display(client).width();
        return chosen > 0 ? chosen : client.width() > 0 ? client.width() : UNWRAPPED;
    }

    boolean isScreenReader(Client client) {
        return screenReader == null ? client.isScreenReader() : screenReader;
    }

    Output.Display display(Client client) {
        boolean isSpoken = isScreenReader(client);
        int columns = width == null ? (isSpoken ? UNWRAPPED : 0) : width == 0 ? UNWRAPPED : width;
        return new Output.Display(colours == null && isSpoken ? Colours.NONE : colours, columns);
    }
}

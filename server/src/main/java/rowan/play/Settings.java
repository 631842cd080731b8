package rowan.play;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import rowan.protocol.text.Colours;
import rowan.session.Layout;

/** A character's saved choices. Null leaves one to the client, or to the default. */
record Settings(Layout layout, @Nullable String prompt, boolean promptHasBlanks) {
    static final Settings NONE = new Settings(Layout.AUTOMATIC, null, false);

    private static final Map<String, Colours> COLOURS =
            Map.of("off", Colours.NONE, "16", Colours.SIXTEEN, "256", Colours.PALETTE, "true", Colours.TRUE);

    static Settings from(Map<String, Object> row) {
        Layout layout = new Layout(
                row.get("colour") instanceof String colour ? COLOURS.get(colour) : null,
                row.get("width") instanceof Number width ? width.intValue() : null,
                row.get("paging") instanceof Number paging ? paging.intValue() : null,
                row.get("screen_reader") instanceof Boolean isOn ? isOn : null);
        return row.get("prompt") instanceof String prompt
                ? new Settings(layout, prompt, Gauges.hasBlanks(prompt))
                : new Settings(layout, null, false);
    }
}

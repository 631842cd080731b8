package rowan.backup;

import java.util.List;
import java.util.function.Consumer;
import rowan.protocol.text.Controls;

/** Warnings that list things. */
final class WarningList {
    private static final int MAX_LISTED = 100;

    private WarningList() {}

    /** Does not warn if the list is empty. */
    static void warn(Consumer<String> warnings, String heading, List<String> names) {
        if (!names.isEmpty()) {
            String listed = String.join("\n  ", names.subList(0, Math.min(names.size(), MAX_LISTED)));
            String rest = names.size() > MAX_LISTED ? "\n  and " + (names.size() - MAX_LISTED) + " more" : "";
            warnings.accept(heading + "\n  " + Controls.clean(listed) + rest);
        }
    }
}

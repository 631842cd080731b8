package rowan.importing;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rowan.areas.SourceLocation;

/** The lock of a door or a container. The key is an item's vnum. */
record Lock(@Nullable Integer key, boolean isLocked, boolean isPickproof) {
    /** Rowan has no picking of locks, so one that only picking could open is left off. */
    Optional<Json> component(SourceLocation origin, String owner, VnumIndex vnums, Findings findings) {
        String fitting = vnums.lockKey(key);
        if (fitting != null) {
            return Optional.of(Json.of("key", fitting).with("is_locked", isLocked));
        } else if (!isLocked) {
            findings.unsupportedIf(key != null, origin, "lock whose key is outside the import", owner);
            return Optional.empty();
        } else if (key != null) {
            findings.warn(origin, "the key to " + owner + " is object " + key + ", which is outside the import");
        }
        if (isPickproof) {
            return Optional.of(Json.of("is_locked", true));
        }
        findings.unsupported(origin, "lock that only picking opens", owner);
        return Optional.empty();
    }
}

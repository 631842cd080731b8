package rowan.importing;

import static rowan.importing.SqlScript.step;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rowan.areas.WearSlot;

/** The dialects' rules for gear, as triggers on prefabs that items include. */
record GearRules(VnumIndex vnums, SqlScript script) {
    private static final Map<WearSlot, String> SECOND_SLOTS =
            Map.of(WearSlot.FINGER, "other finger", WearSlot.NECK, "throat", WearSlot.WRIST, "other wrist");

    static String slotName(WearSlot slot) {
        return slot == WearSlot.ABOUT ? "shoulders" : EntityNames.of(slot);
    }

    /** Null where only one thing is worn. */
    static @Nullable String secondSlotName(WearSlot slot) {
        return SECOND_SLOTS.get(slot);
    }

    /** The prefab for items that need this level to be worn or wielded. */
    String leastLevel(int level) {
        String prefab = vnums.prefixed("level-" + level);
        if (script.isFirstUseOf(prefab)) {
            script.call("prefab", prefab, new Json());
            for (String action : List.of("wear", "wield")) {
                script.call(
                        "trigger",
                        vnums.prefixed("shared/level-" + level + "-" + action),
                        action,
                        "prefab/" + prefab,
                        step("if_field", "@actor", "level", "level", "<", level),
                        step("then_refuse", "You must be level " + level + " to use {the object}."));
            }
        }
        return prefab;
    }

    /**
     * The prefab of what is worn in either of two slots. No condition asks whether a slot is free, so a mark on the
     * wearer says which is next: they alternate, and one that has just been freed comes first.
     */
    String eitherSlot(WearSlot slot, String second) {
        String first = slotName(slot);
        String prefab = vnums.prefixed("slot-" + first);
        if (script.isFirstUseOf(prefab)) {
            script.comment("Two of these can be worn. A mark on the wearer says which slot is next.");
            script.call("prefab", prefab, new Json());
            String mark = "imported/next is " + second;
            Object marked = step("if_marked", mark);
            writeSlot(prefab, first, step("unless", marked), step("then_mark", mark), step("then_unmark", mark));
            writeSlot(prefab, second, marked, step("then_unmark", mark), step("then_mark", mark));
        }
        return prefab;
    }

    private void writeSlot(String prefab, String slot, Object isNext, Object makeOtherNext, Object makeNext) {
        String key = vnums.prefixed("shared/" + slot.replace(' ', '-'));
        script.call(
                "trigger",
                key + "-wear",
                "wear",
                "prefab/" + prefab,
                step("if_field", "@object", "wearable", "is_worn", "=", false),
                isNext,
                step("then_set", "@object", "wearable", "slot", slot),
                makeOtherNext);
        script.call(
                "trigger",
                key + "-removed",
                "removed",
                "prefab/" + prefab,
                step("if_field", "@object", "wearable", "slot", "=", slot),
                makeNext);
    }
}

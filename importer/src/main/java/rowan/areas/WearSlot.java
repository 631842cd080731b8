package rowan.areas;

/** Where an item is worn. */
public enum WearSlot {
    LIGHT,
    FINGER,
    NECK,
    BODY,
    HEAD,
    LEGS,
    FEET,
    HANDS,
    ARMS,
    SHIELD,
    ABOUT,
    WAIST,
    WRIST,
    WIELD,
    HOLD,
    FLOAT
}

package rowan.areas;

import org.jspecify.annotations.Nullable;

/**
 * One command of a zone's reset. Mobiles, items and rooms are vnums. A {@code max} caps the copies in the whole world,
 * and is null where there is no cap.
 *
 * @param conditional whether it runs only if the command before it did
 */
public record ZoneReset(SourceLocation origin, boolean conditional, Action action) {
    public sealed interface Action {}

    public record LoadMobile(
            int mobile,
            int room,
            @Nullable Integer max,
            @Nullable Integer maxInRoom) implements Action {}

    /** A null room loads it nowhere. */
    public record LoadItem(
            int item, @Nullable Integer room, @Nullable Integer max) implements Action {}

    /** To the mobile that was loaded last. In ROM and Merc, what a shopkeeper is given is endless stock. */
    public record Give(int item, @Nullable Integer max) implements Action {}

    /** On the mobile that was loaded last. */
    public record Equip(int item, WearSlot slot, @Nullable Integer max) implements Action {}

    /** Into the copy of the container that was loaded last. The count is at least 1. */
    public record Put(
            int item, int container, int count, @Nullable Integer max) implements Action {}

    /** One side only. */
    public record SetDoor(int room, ExitDirection direction, DoorState state) implements Action {}

    public record RemoveItem(int room, int item) implements Action {}

    public record ShuffleExits(int room, int exits) implements Action {}

    public enum DoorState {
        OPEN,
        CLOSED,
        LOCKED
    }
}

package rowan.areas;

public enum ExitDirection {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    UP,
    DOWN,
    NORTHWEST,
    NORTHEAST,
    SOUTHEAST,
    SOUTHWEST
}

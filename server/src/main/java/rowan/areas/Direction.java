package rowan.areas;

public enum Direction {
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

package rowan.areas;

/** The records read, those with a duplicated vnum and exits that lead nowhere included. */
public record Counts(int rooms, int exits, int mobiles, int objects, int resets, int shops) {}

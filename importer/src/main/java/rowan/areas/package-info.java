/** Reads the area files of CircleMUD, tbaMUD, ROM and Merc into records that need no dialect's numbers. */
@NullMarked
package rowan.areas;

import org.jspecify.annotations.NullMarked;

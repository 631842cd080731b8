/** Saves a world to a file, loads it again, and restarts it from its content. */
@NullMarked
package rowan.backup;

import org.jspecify.annotations.NullMarked;

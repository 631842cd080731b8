/** The one thread that changes the world: one transaction a tick, and output after the commit. */
@NullMarked
package rowan.tick;

import org.jspecify.annotations.NullMarked;

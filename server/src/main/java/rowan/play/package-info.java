/** The stage of a session in which its player is in the world. */
@NullMarked
package rowan.play;

import org.jspecify.annotations.NullMarked;

/** Turns events into the words that each viewer reads. */
@NullMarked
package rowan.narration;

import org.jspecify.annotations.NullMarked;

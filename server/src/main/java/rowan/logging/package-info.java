/** How the log is written. */
@NullMarked
package rowan.logging;

import org.jspecify.annotations.NullMarked;

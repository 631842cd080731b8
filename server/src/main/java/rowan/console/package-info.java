/** Answers the staff console. Its queries run on threads and connections of their own. */
@NullMarked
package rowan.console;

import org.jspecify.annotations.NullMarked;

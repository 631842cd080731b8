/** The modules and content of a world, put together for the parser, the tick and the help. */
@NullMarked
package rowan.rulebook;

import org.jspecify.annotations.NullMarked;

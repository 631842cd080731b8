/** The command line. */
@NullMarked
package rowan.cli;

import org.jspecify.annotations.NullMarked;

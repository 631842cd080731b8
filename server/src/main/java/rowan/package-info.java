/** What every part of the server shares. */
@NullMarked
package rowan;

import org.jspecify.annotations.NullMarked;

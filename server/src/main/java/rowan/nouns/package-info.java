/** Ties the nouns of a batch of commands to things: SQL finds what fits, and plain rules choose among those. */
@NullMarked
package rowan.nouns;

import org.jspecify.annotations.NullMarked;

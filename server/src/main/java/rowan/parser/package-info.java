/** Turns a typed line into commands. It knows the grammar and nothing of the world. */
@NullMarked
package rowan.parser;

import org.jspecify.annotations.NullMarked;

/** Styled text, and how it is laid out for a terminal. */
@NullMarked
package rowan.protocol.text;

import org.jspecify.annotations.NullMarked;

/** One player's conversation with the server: its queue of lines and its current stage. */
@NullMarked
package rowan.session;

import org.jspecify.annotations.NullMarked;

/** The immutable messages that a session and the tick exchange. */
@NullMarked
package rowan.protocol.command;

import org.jspecify.annotations.NullMarked;

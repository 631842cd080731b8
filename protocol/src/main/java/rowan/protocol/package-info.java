/** What passes between a connection and its session, whatever the transport. */
@NullMarked
package rowan.protocol;

import org.jspecify.annotations.NullMarked;

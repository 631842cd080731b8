/** The listening sockets, and the connection limits. */
@NullMarked
package rowan.net;

import org.jspecify.annotations.NullMarked;

/** The listening sockets, and the limits that every connection is held to. */
@NullMarked
package rowan.net;

import org.jspecify.annotations.NullMarked;

/** WebSocket: plain text for scripts, JSON for the browser page, and telnet or GMCP for MUD clients. */
@NullMarked
package rowan.protocol.websocket;

import org.jspecify.annotations.NullMarked;

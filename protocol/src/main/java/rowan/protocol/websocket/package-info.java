/** WebSocket: plain text for scripts, and JSON for the browser page. */
@NullMarked
package rowan.protocol.websocket;

import org.jspecify.annotations.NullMarked;

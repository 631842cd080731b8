/** HTTP: the browser client, the health check and the WebSocket upgrade. */
@NullMarked
package rowan.web;

import org.jspecify.annotations.NullMarked;

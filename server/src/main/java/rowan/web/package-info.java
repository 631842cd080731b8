/** HTTP: the browser page, the health check and the way into a WebSocket. */
@NullMarked
package rowan.web;

import org.jspecify.annotations.NullMarked;

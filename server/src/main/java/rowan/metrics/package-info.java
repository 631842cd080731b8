/** The server's figures, served to Prometheus on a port of their own. */
@NullMarked
package rowan.metrics;

import org.jspecify.annotations.NullMarked;

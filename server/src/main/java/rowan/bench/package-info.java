/** The load generator: bots that play a scratch world, and a report of how fast it answered. */
@NullMarked
package rowan.bench;

import org.jspecify.annotations.NullMarked;

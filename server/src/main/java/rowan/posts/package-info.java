/** Sends the outbox of HTTP posts that rules have written. */
@NullMarked
package rowan.posts;

import org.jspecify.annotations.NullMarked;

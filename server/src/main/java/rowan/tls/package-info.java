/** Certificates and keys, as read from files. */
@NullMarked
package rowan.tls;

import org.jspecify.annotations.NullMarked;

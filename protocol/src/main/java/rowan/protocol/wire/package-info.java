/** What every transport's codec shares: cutting lines, and the messages on a pipeline. */
@NullMarked
package rowan.protocol.wire;

import org.jspecify.annotations.NullMarked;

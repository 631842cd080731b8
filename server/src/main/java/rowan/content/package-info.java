/** Applying the engine's, the bundled world's and the operator's migrations. */
@NullMarked
package rowan.content;

import org.jspecify.annotations.NullMarked;

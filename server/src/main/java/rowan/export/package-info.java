/** Writing definitions out as a migration. */
@NullMarked
package rowan.export;

import org.jspecify.annotations.NullMarked;

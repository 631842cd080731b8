/** Finding, starting and reaching PostgreSQL. */
@NullMarked
package rowan.database;

import org.jspecify.annotations.NullMarked;

/** Results of queries, kept until a row that they depend on changes. For the tick thread alone. */
@NullMarked
package rowan.cache;

import org.jspecify.annotations.NullMarked;

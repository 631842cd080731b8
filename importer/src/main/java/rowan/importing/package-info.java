/** Turns the records of {@code rowan.areas} into content files. docs/importing.md says what becomes of each. */
@NullMarked
package rowan.importing;

import org.jspecify.annotations.NullMarked;

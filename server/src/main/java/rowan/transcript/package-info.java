/** Plays transcripts: tests that are written as what players type and see. docs/building/testing.md has the format. */
@NullMarked
package rowan.transcript;

import org.jspecify.annotations.NullMarked;

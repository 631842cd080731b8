/** The parts of a module, as data: verbs, systems, messages, and the events that pass between them. */
@NullMarked
package rowan.rules;

import org.jspecify.annotations.NullMarked;

/** The list of built-in features. Each is a folder of YAML and SQL under this package in the resources. */
@NullMarked
package rowan.game;

import org.jspecify.annotations.NullMarked;

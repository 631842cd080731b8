/** From the first screen to an account, and all later work on accounts that needs a password. */
@NullMarked
package rowan.login;

import org.jspecify.annotations.NullMarked;

/** From the first screen to an account: signing up, logging in and changing a password. */
@NullMarked
package rowan.login;

import org.jspecify.annotations.NullMarked;

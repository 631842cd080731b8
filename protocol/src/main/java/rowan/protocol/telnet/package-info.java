/** Telnet: framing, option negotiation and prompts. */
@NullMarked
package rowan.protocol.telnet;

import org.jspecify.annotations.NullMarked;

package rowan.narration;

import rowan.protocol.Output;
import rowan.rules.Event;

/** Tells what the message of an event is for, without wording it. */
public final class Purposes {
    private Purposes() {}

    public static Output.Purpose of(Wording wording, Event event) {
        Wording.Roles roles = wording.rolesFor(event);
        return roles == null ? Output.Purpose.STORY : roles.purpose();
    }
}

package rowan.narration;

import rowan.protocol.Output;
import rowan.rules.Event;

/** Looks up the purpose of an event's message, without rendering it. */
public final class Purposes {
    private Purposes() {}

    public static Output.Purpose of(Wording wording, Event event) {
        Wording.Roles roles = wording.rolesFor(event);
        return roles == null ? Output.Purpose.STORY : roles.purpose();
    }
}

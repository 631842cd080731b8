package rowan.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rowan.protocol.command.Reading;

/**
 * Something that a player can type. Its name is the kind of the action that it makes.
 *
 * @param spelledOut whether abbreviations are refused, as they are for verbs that are costly to type by accident
 * @param asCharacter whether its actor is the player's own character even while they possess something else
 * @param otherwise the reply if its systems tell the actor nothing; or empty
 */
public record Verb(
        String name,
        List<String> patterns,
        @Nullable Slot object,
        @Nullable Slot target,
        boolean spelledOut,
        boolean asCharacter,
        String otherwise,
        String help) {

    public Slot slot(Reading.Role role) {
        Slot slot = role == Reading.Role.OBJECT ? object : target;
        return slot == null ? Slot.PLAIN : slot;
    }
}

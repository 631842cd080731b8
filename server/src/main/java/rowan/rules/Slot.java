package rowan.rules;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.Objects;

/**
 * How one of a verb's nouns is resolved to a thing.
 *
 * @param among where to look first
 * @param many whether "all" and lists are allowed
 * @param claim what no other action may claim in the same tick
 * @param prefer a query for the {@code entity_id}s that suit the verb, used to choose and for "all"; or empty
 * @param sight whether seeing the thing is enough, without reaching it
 * @param takeWith the verb that is run first if the thing is not in hand, or empty
 * @param person whether to ask "whom" when it is missing
 * @param decisive whether to take the first that fits rather than ask which, as there is no time to ask in a fight
 * @param origin who has written {@code prefer}
 */
public record Slot(
        Among among,
        boolean many,
        Claim claim,
        String prefer,
        boolean sight,
        String takeWith,
        boolean person,
        boolean decisive,
        @JsonIgnore GameSystem.Origin origin) {
    public static final Slot PLAIN =
            new Slot(Among.ANYTHING, false, Claim.NOTHING, "", false, "", false, false, GameSystem.Origin.BUILT_IN);

    /** The default for an {object} or {target} that its verb does not describe. */
    static final Slot USUAL =
            new Slot(Among.ANYTHING, false, Claim.THING, "", false, "", false, false, GameSystem.Origin.BUILT_IN);

    public enum Among {
        ANYTHING,
        HELD,
        /** Not in hand; or, when the sentence has a target, in or on that. */
        AROUND
    }

    public enum Claim {
        NOTHING,
        THING,
        /** The thing and the outermost thing that holds it, whose load the verb changes. */
        OUTERMOST
    }

    public Slot {
        among = Objects.requireNonNullElse(among, Among.ANYTHING);
        claim = Objects.requireNonNullElse(claim, Claim.THING);
        origin = Objects.requireNonNullElse(origin, GameSystem.Origin.BUILT_IN);
    }

    public Slot preferring(String query, GameSystem.Origin by) {
        return new Slot(among, many, claim, query, sight, takeWith, person, decisive, by);
    }
}

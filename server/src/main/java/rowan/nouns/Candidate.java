package rowan.nouns;

import java.util.List;
import rowan.narration.EntityName;
import rowan.protocol.command.Referent;

/**
 * A thing in an actor's scope that fits a mention.
 *
 * @param outermost the thing in the room that holds it, or itself
 * @param isLoose it lies in the room or on a surface, where "all" finds it
 * @param listOrder where the room or the inventory shows it
 * @param closeness 2 if the words fit whole and include its noun, 1 if they fit whole, 0 if only their beginnings do
 * @param isPlural it was named in the plural
 * @param asContainer "on" for a surface, "shut" if it hides its contents, or else "in"
 */
record Candidate(
        long id,
        EntityName name,
        List<String> words,
        long holder,
        long outermost,
        boolean isLoose,
        boolean isReachable,
        int listOrder,
        int closeness,
        boolean isPlural,
        String asContainer) {

    Referent referent() {
        return new Referent(id, name.definite(), name.isPlural() ? "they" : name.pronoun(), words);
    }
}

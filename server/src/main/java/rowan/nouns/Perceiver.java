package rowan.nouns;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.narration.Appearances;

/** Says which things are hidden from which actors, and which go by other names. */
public interface Perceiver {
    /** Asks for many at once. {@code containers} has, for each thing that is in any, those that it is in at any depth. */
    Appearances ask(Map<Long, Set<Long>> thingsByActor, Map<Long, List<Long>> containers) throws SQLException;
}

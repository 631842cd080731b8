package rowan.tick;

import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.rules.Resources;

/**
 * Makes sure that a character whose connection has closed does not stay online, even if {@code lose_link} failed, was
 * refused or was switched off. Its one statement runs no rules, so a faulty rule cannot stop it.
 */
final class DisconnectSweeper {
    private static final Logger LOG = LoggerFactory.getLogger(DisconnectSweeper.class);
    private static final String DISOWN = Resources.read("rowan/tick/disown.sql");

    private final WorldConnection world;
    private final Committer committer;
    private final Set<Long> leavers = new HashSet<>();

    DisconnectSweeper(WorldConnection world, Committer committer) {
        this.world = world;
        this.committer = committer;
    }

    void left(long actor) {
        leavers.add(actor);
    }

    void sweep(TickContext context, Set<Long> connected) throws InterruptedException {
        leavers.removeIf(connected::contains);
        if (leavers.isEmpty()) {
            return;
        }
        try {
            // Check the changed ones again next time: a sweep has no tick number to show that its commit succeeded.
            leavers.retainAll(committer.commit(context, this::disown));
        } catch (TickFailure failure) {
            LOG.warn("Bodies without a connection are still online, and will be tried again: {}", failure.oneLine());
        }
    }

    private Set<Long> disown() throws TickFailure {
        Set<Long> changed = new HashSet<>();
        try {
            world.forEachRow(
                    DISOWN, List.of((Object) leavers.toArray(Long[]::new)), row -> changed.add(row.getLong(1)));
        } catch (SQLException e) {
            throw new TickFailure(null, List.of(), e);
        }
        return changed;
    }
}

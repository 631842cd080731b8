package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import rowan.rulebook.Rulebook;
import rowan.rules.GameSystem;

/** Runs one tick's statements, as often as it takes to commit them or to learn whether content made them fail. */
record Drafter(
        WorldConnection world,
        SystemRunner runner,
        Sifter sifter,
        Timings timings,
        Rulebook rules,
        Moment moment,
        List<Work> works,
        Map<Long, Seat> seats) {

    /** Adds to {@code ran} the systems that finished, even if it fails. */
    Draft draft(Predicate<GameSystem> isOff, List<GameSystem> ran) throws TickFailure {
        Pipeline pipeline = new Pipeline(rules, runner, sifter, isOff, moment);
        try {
            return Draft.run(world, new Preferences(world, rules, isOff, timings), rules, pipeline, works, seats);
        } finally {
            ran.addAll(pipeline.systemsRun());
        }
    }

    /** A failure at the commit names no system, so the tick is rehearsed without each of content's, the last first. */
    Optional<GameSystem> contentToBlame(TickFailure failure, Predicate<GameSystem> isOff, List<GameSystem> ran) {
        GameSystem failed = failure.system();
        if (failure.isContention()) {
            return Optional.empty();
        } else if (failed != null) {
            return Optional.of(failed).filter(GameSystem::isContent);
        } else if (works.size() > 1 || failure.isStall()) {
            return Optional.empty();
        }
        List<GameSystem> suspects = new ArrayList<>(ran);
        Collections.reverse(suspects);
        return suspects.stream()
                .filter(GameSystem::isContent)
                .distinct()
                .filter(suspect -> wouldCommit(isOff.or(suspect::equals)))
                .findFirst();
    }

    private boolean wouldCommit(Predicate<GameSystem> isOff) {
        try {
            draft(isOff, new ArrayList<>());
            world.checkDeferredConstraints();
            return true;
        } catch (TickFailure | SQLException e) {
            return false;
        } finally {
            world.rollBack();
        }
    }
}

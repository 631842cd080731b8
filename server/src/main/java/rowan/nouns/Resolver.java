package rowan.nouns;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import rowan.protocol.command.Command;
import rowan.protocol.command.Nouns;
import rowan.protocol.command.Reading;
import rowan.rulebook.Rulebook;

/** Resolves the commands of one tick, with the same few statements however many there are. */
public final class Resolver {
    private final Rulebook rules;
    private final CandidateLookup lookup;

    /** Looks up every noun of every actor's command. */
    public Resolver(Queries queries, Perceiver perceiver, Rulebook rules, Map<Long, Command> commands)
            throws SQLException {
        this.rules = rules;
        List<CandidateLookup.Wanted> wanted = new ArrayList<>();
        commands.forEach((actor, command) -> {
            for (Reading reading : command.readings()) {
                for (Reading.Role role : Reading.Role.values()) {
                    Nouns nouns = reading.nouns(role);
                    if (nouns != null) {
                        Stream.concat(nouns.wanted().stream(), nouns.except().stream())
                                .forEach(mention -> wanted.add(
                                        new CandidateLookup.Wanted(actor, rules.slot(reading, role), mention)));
                    }
                }
            }
        });
        lookup = new CandidateLookup(queries, perceiver, wanted);
    }

    /**
     * Takes the first reading whose nouns all fit, or else explains the one that came closest. Where a number could be
     * an amount, it counts things only if the actor carries that many.
     *
     * @param claimed what earlier commands of this tick have claimed
     */
    public Resolution resolve(long actor, Command command, Set<Long> claimed) {
        boolean mayMeanAmount = command.readings().stream().anyMatch(reading -> reading.amount() != null);
        Interpretation best = null;
        for (Reading reading : command.readings()) {
            Interpretation next = new Interpretation(rules, lookup, claimed, actor, reading);
            if (mayMeanAmount && reading.amount() == null && !next.isAllCarried()) {
                continue;
            }
            if (next.fits() && next.isSensible()) {
                return next.resolve(command.isPrepared());
            }
            if (best == null || next.plausibility() > best.plausibility()) {
                best = next;
            }
        }
        return Objects.requireNonNull(best, "a command has a reading").resolve(command.isPrepared());
    }
}

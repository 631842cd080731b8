package rowan.chaos;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Named counts, such as "ashann holds coins": a state of the world, or a change to one. The rest are 0. */
record Facts(Map<String, Long> counts) {
    static final Facts NONE = new Facts(Map.of());

    /** From lines of {@code fact=count}. */
    static Facts parse(List<String> lines) {
        Facts facts = NONE;
        for (String line : lines) {
            int sign = line.lastIndexOf('=');
            facts = facts.plus(line.substring(0, sign), Long.parseLong(line.substring(sign + 1)));
        }
        return facts;
    }

    long count(String fact) {
        return counts.getOrDefault(fact, 0L);
    }

    Facts plus(String fact, long amount) {
        return plus(new Facts(Map.of(fact, amount)));
    }

    Facts plus(Facts change) {
        Map<String, Long> sum = new TreeMap<>(counts);
        change.counts.forEach((fact, amount) -> sum.merge(fact, amount, Long::sum));
        sum.values().removeIf(amount -> amount == 0);
        return new Facts(sum);
    }

    Facts minus(Facts other) {
        Map<String, Long> negated = new TreeMap<>(other.counts);
        negated.replaceAll((fact, amount) -> -amount);
        return plus(new Facts(negated));
    }

    Facts only(Predicate<String> isWanted) {
        Map<String, Long> wanted = new TreeMap<>(counts);
        wanted.keySet().removeIf(isWanted.negate());
        return new Facts(wanted);
    }
}

package rowan.protocol.command;

import java.util.List;

/** What fills one slot of a verb: "the mug and all coins except the bent one". */
public record Nouns(List<Mention> wanted, List<Mention> except) {
    /** The sentence ended before this slot. */
    public static final Nouns MISSING = of(new Mention("", List.of(), List.of(), 0, 1));

    public Nouns {
        wanted = List.copyOf(wanted);
        except = List.copyOf(except);
    }

    public static Nouns of(Mention mention) {
        return new Nouns(List.of(mention), List.of());
    }
}

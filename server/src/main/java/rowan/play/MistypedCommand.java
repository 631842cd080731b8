package rowan.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rowan.parser.Parse;
import rowan.parser.Parser;
import rowan.parser.Words;
import rowan.protocol.command.Command;
import rowan.protocol.command.Reading;

/**
 * A sentence that was not understood, kept for "oops".
 *
 * @param suspects the folded words, one of which matched nothing
 */
record MistypedCommand(String sentence, List<String> suspects) {
    private static final int MAX_SUSPECTS = 4;

    /** Tries the correction in place of each suspect, most similar first. The tick takes the first that resolves. */
    Parse.@Nullable Understood correct(String correction, Parser parser) {
        List<Parse.Understood> corrected = suspects.stream()
                .sorted(Comparator.comparingInt(suspect -> Words.editDistance(suspect, correction)))
                .limit(correction.isEmpty() ? 0 : MAX_SUSPECTS)
                .map(suspect -> parser.parse(replace(suspect, correction)))
                .filter(Parse.Understood.class::isInstance)
                .map(Parse.Understood.class::cast)
                .toList();
        if (corrected.isEmpty()) {
            return null;
        }
        List<Reading> readings = corrected.stream()
                .flatMap(parse -> parse.command().readings().stream())
                .toList();
        return new Parse.Understood(
                new Command(readings, false), corrected.get(0).sentence(), "");
    }

    private String replace(String suspect, String correction) {
        List<String> words = new ArrayList<>(List.of(sentence.split("(?<=[\\s,.*-])|(?=[\\s,.*-])")));
        for (int i = words.size() - 1; i >= 0; i--) {
            if (Words.fold(words.get(i)).equals(suspect)) {
                words.set(i, correction);
                break;
            }
        }
        return String.join("", words);
    }
}

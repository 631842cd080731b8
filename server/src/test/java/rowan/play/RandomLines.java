package rowan.play;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import rowan.rules.RuleSet;

/** Lines that no player should type, made of the grammar's own words and whatever has tripped parsers before. */
final class RandomLines {
    static final int MAX_BYTES = 4096;
    static final List<String> ALIAS_NAMES = List.of("zig", "zag", "zog");

    private static final List<String> WORDS = List.of(("all it them me my the a of and but except then one second 2nd"
                    + " mug rope coins bob north zig zag zog 0 2 -5 +5 007 2147483648 99999999999999999999 1.5 2.mug"
                    + " 0.mug all.mug all. 5*mug -5*mug 5* *5 5*. 3n2e 999n 99999999999th $1 $9 $*")
            .split(" "));
    private static final List<String> MARKS = List.of(("\" ' , . ! ? ... : ; * - _ % \\ | # #1# $ ( [ { } {0} %s <b> `"
                    + " \u201c \u201d \u2018 \u2019 \u00a0 \u2003 \u2028 \u200b \u202e \ufeff \u0301 e\u0301 \u0130"
                    + " \u00df \u2212 \u0663 \uff15 \u00bd \u5929\u4f7f \ud83d\ude00 \ufdfa \u037e \u1fef \t")
            .split(" "));

    private final Random random;
    private final List<String[]> patterns;

    RandomLines(long seed, List<RuleSet> features, List<String> verbsLeftOut) {
        random = new Random(seed);
        patterns = features.stream()
                .flatMap(feature -> feature.verbs().stream())
                .filter(verb -> !verbsLeftOut.contains(verb.name()))
                .flatMap(verb -> verb.patterns().stream())
                .map(pattern -> pattern.split(" "))
                .toList();
    }

    /** Most follow a real pattern, since pure noise seldom gets past the first word. */
    String next() {
        StringBuilder line = new StringBuilder();
        do {
            for (String part : any(patterns)) {
                line.append(part.startsWith("{") || random.nextInt(12) == 0 ? noise() : anyOf(part))
                        .append(' ');
            }
            line.append(any(List.of("", "", ". ", "then ", "and ")));
        } while (random.nextInt(4) == 0);
        String whole = random.nextInt(30) == 0 ? line.toString().repeat(200) : line.toString();
        byte[] bytes = whole.getBytes(StandardCharsets.UTF_8);
        // A letter that is cut in two comes back as three bytes.
        return new String(bytes, 0, Math.min(bytes.length, MAX_BYTES - 2), StandardCharsets.UTF_8);
    }

    private String noise() {
        StringBuilder noise = new StringBuilder();
        for (int left = 1 + random.nextInt(random.nextInt(8) == 0 ? 60 : 3); left > 0; left--) {
            String piece = switch (random.nextInt(8)) {
                case 0, 1 -> any(MARKS);
                case 2 -> anyOf(any(List.of(any(patterns))));
                case 3 -> Character.toString(0xa0 + random.nextInt(0xd000));
                default -> any(WORDS);
            };
            noise.append(random.nextInt(100) == 0 ? piece.repeat(1500) : piece);
            noise.append(random.nextInt(5) == 0 ? "" : " ");
        }
        return noise.toString();
    }

    private String anyOf(String choices) {
        return any(Stream.of(choices.split("\\|")).toList());
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

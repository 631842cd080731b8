package rowan.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.importing.Importer;

class MutatedFilesTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int ROUNDS = Integer.getInteger("rounds", 500);
    private static final Pattern WORD = Pattern.compile("[^\\s~]+");
    private static final List<String> WORDS = List.of(
            "",
            "~",
            "#",
            "#0",
            "$",
            "#$",
            "S",
            "E",
            "D9",
            "T",
            "*",
            ">",
            "|",
            "'",
            "\\",
            "$$",
            "{",
            "@",
            "@[",
            "\n",
            "\0",
            "\u2028",
            "0",
            "1",
            "-1",
            "700",
            "701",
            "900",
            "902",
            "2147483647",
            "-2147483648",
            "99999999999999999999",
            "0d0+0",
            "999999999d999999999+9",
            "-1d-1-1",
            "#ROOMS",
            "#AREA",
            "zzzzZZZZ",
            "x".repeat(5000));

    @ParameterizedTest
    @ValueSource(strings = {"circle", "tba", "rom", "merc"})
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void giveAResultOrALocatedError(String dialect, @TempDir Path folder) throws IOException {
        Map<String, String> files = Fixtures.files(dialect);
        List<String> names = List.copyOf(files.keySet());
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Random random = new Random(SEED);
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            String name = names.get(random.nextInt(names.size()));
            String clean = Objects.requireNonNull(files.get(name));
            String text = clean;
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                text = mutate(text, random);
            }
            Path file = Files.writeString(folder.resolve(name), text);
            List<Notice> errors = new ArrayList<>();
            assertThatCode(() -> {
                        AreaWorld world = Fixtures.read(folder);
                        errors.addAll(world.errors());
                        Importer.convert(world, Importer.Options.DEFAULT);
                    })
                    .as("seed %d, round %d:%n%s", SEED, round, text)
                    .doesNotThrowAnyException();
            for (Notice error : errors) {
                assertThat(error.origin().file()).isEqualTo(file.toString());
                assertThat(error.origin().line())
                        .as("%s in%n%s", error, text)
                        .isBetween(1, (int) text.lines().count() + 1);
            }
            refused += errors.size();
            Files.writeString(file, clean);
        }
        assertThat(refused).as("both outcomes are tried").isBetween(ROUNDS / 10, ROUNDS * 9 / 10);
    }

    private static String mutate(String text, Random random) {
        int at = random.nextInt(text.length() + 1);
        String word = WORDS.get(random.nextInt(WORDS.size()));
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        int line = random.nextInt(lines.size());
        switch (random.nextInt(10)) {
            case 0 -> {
                return text.substring(0, at);
            }
            case 1 -> {
                return text.substring(0, at) + (char) random.nextInt(256) + text.substring(at);
            }
            case 2 -> lines.remove(line);
            case 3 -> lines.add(line, lines.get(random.nextInt(lines.size())));
            case 4 -> Collections.swap(lines, line, random.nextInt(lines.size()));
            default -> {
                Matcher next = WORD.matcher(text);
                return next.find(at)
                        ? text.substring(0, next.start()) + word + text.substring(next.end())
                        : text + word;
            }
        }
        return String.join("\n", lines);
    }
}

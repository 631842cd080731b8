package rowan.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rowan.content.Migrations;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

/** A block marked {@code sql} in the manual is content that runs. Any other SQL is marked {@code pgsql}. */
@Slow
class ExamplesTest {
    private static final Pattern EXAMPLE = Pattern.compile("```sql\\R(.*?)```", Pattern.DOTALL);

    static List<Path> pagesWithExamples() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : Manual.pages()) {
            if (!examples(page).isEmpty()) {
                pages.add(page);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void theExamplesOfAPageRunInOrderOnAnEmptyWorld(Path page, @TempDir Path content) throws IOException {
        List<String> examples = examples(page);
        assertThat(examples).isNotEmpty();
        try (TestDatabase database = TestDatabase.engine()) {
            for (int number = 1; number <= examples.size(); number++) {
                Files.writeString(content.resolve("V" + number + "__example.sql"), examples.get(number - 1));
                assertThatNoException()
                        .as("example %d of %s", number, page)
                        .isThrownBy(() -> Migrations.run(database.address(), Optional.empty(), Optional.of(content)));
            }
        }
    }

    private static List<String> examples(Path page) throws IOException {
        return EXAMPLE.matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}

package rowan.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import rowan.testing.TestDatabase;

class WorldApiTest {
    private static final Pattern SIGNATURE = Pattern.compile("`(\\w+\\([\\w\\[\\], ]*\\))`");

    private static final String SIGNATURES = """
            SELECT format('%s(%s)', proname, (
                SELECT string_agg(CASE WHEN number > pronargs - pronargdefaults THEN '[' || name || ']' ELSE name END,
                                  ', ' ORDER BY number)
                FROM unnest(proargnames[1:pronargs]) WITH ORDINALITY AS arguments (name, number)))
            FROM pg_proc WHERE pronamespace = 'world'::regnamespace
            """;

    @Test
    void thePageListsEveryFunctionWithItsArguments() throws IOException {
        List<String> listed = SIGNATURE
                .matcher(Files.readString(Manual.DOCS.resolve("world.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        try (TestDatabase database = TestDatabase.engine()) {
            assertThat(listed).containsExactlyInAnyOrderElementsOf(database.column(SIGNATURES));
        }
    }
}

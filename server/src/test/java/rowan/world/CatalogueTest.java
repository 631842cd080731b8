package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.rules.Resources;
import rowan.testing.TestDatabase;

/** Makes every change to the schema show in a diff. With {@code -Dregenerate=true}, writes the dump afresh. */
class CatalogueTest {
    private static final Path DUMP = Path.of("../db-migrations/catalogue.txt");

    @Test
    void theCommittedDumpIsWhatANewDatabaseHolds() throws IOException {
        try (TestDatabase database = TestDatabase.engine()) {
            List<String> objects = database.column(Resources.read("catalogue.sql"));
            if (Boolean.getBoolean("regenerate")) {
                Files.write(DUMP, objects);
            }
            assertThat(DUMP).hasContent(String.join("\n", objects));
        }
    }
}

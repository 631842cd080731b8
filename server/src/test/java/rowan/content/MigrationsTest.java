package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.TestDatabase;

class MigrationsTest {
    @Test
    void unqualifiedNamesAreMadeInPublic(@TempDir Path content) throws Exception {
        Files.writeString(content.resolve("V1__a.sql"), "CREATE TABLE a AS SELECT current_setting('rowan.file') f;");
        try (TestDatabase database = TestDatabase.engine()) {
            Migrations.run(database.address(), Optional.empty(), Optional.of(content));
            assertThat(database.value("SELECT f FROM public.a")).isEqualTo("V1__a.sql");
        }
    }
}

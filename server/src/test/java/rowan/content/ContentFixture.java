package rowan.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.TestDatabase;

/** An empty world and a content folder. */
abstract class ContentFixture {
    static final String MILL = """
            SELECT world.start(world.room('mill/yard', 'Mill Yard'));
            SELECT world.exit('mill/yard', 'north', world.room('mill/floor', 'Grinding Floor'));
            """;

    final TestDatabase database = TestDatabase.engine();

    @TempDir
    Path content;

    @AfterEach
    void dropDatabase() {
        database.close();
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(content.resolve(name).getParent());
        Files.writeString(content.resolve(name), text);
    }

    List<String> apply() {
        return Migrations.apply(database.address(), Optional.empty(), Optional.of(content));
    }

    ContentCheck.Report check() {
        return check(new ContentCheck.Options(Optional.empty(), true, false));
    }

    ContentCheck.Report check(ContentCheck.Options options) {
        return ContentCheck.run(Optional.of(database.address()), Optional.empty(), Optional.of(content), options);
    }
}

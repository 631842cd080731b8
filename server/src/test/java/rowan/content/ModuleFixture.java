package rowan.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import rowan.testing.SteppedWorld;

/** A content folder for modules, and a game that starts when a player is first wanted. */
abstract class ModuleFixture extends ContentFixture {
    SteppedWorld world;
    private SteppedWorld.Player ann;

    @AfterEach
    void stopGame() {
        if (world != null) {
            world.close();
        }
    }

    void addFishing() throws IOException {
        FileUtils.copyDirectory(
                Path.of("../docs/examples/fishing").toFile(),
                content.resolve("modules/fishing").toFile());
        write("R__start.sql", "SELECT world.start('pond/bank');");
    }

    void edit(String file, String old, String replacement) throws IOException {
        String text = Files.readString(content.resolve(file));
        if (!text.contains(old)) {
            throw new AssertionError(file + " lacks " + old);
        }
        write(file, text.replace(old, replacement));
    }

    void delete(String folder) throws IOException {
        FileUtils.deleteDirectory(content.resolve(folder).toFile());
    }

    /** Ann types a line, under the rules as they are now. */
    List<String> type(String line) {
        if (world == null) {
            world = new SteppedWorld(database);
            ann = world.join("Ann").get(0);
        }
        world.reloadRules();
        return ann.run(line);
    }
}

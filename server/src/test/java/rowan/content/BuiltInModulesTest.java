package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rowan.Problem;
import rowan.testing.TestDatabase;

class BuiltInModulesTest {
    private static final Path FOLDER = Path.of("../modules");
    private static final List<GameModule> MODULES = BuiltInModules.load().all();

    @Test
    void eachPassesTheChecksThatAnOperatorsModuleMust() throws SQLException {
        List<String> faults = new ArrayList<>();
        try (TestDatabase database = TestDatabase.withEveryModule();
                Connection connection = database.address().connect()) {
            for (GameModule module : MODULES) {
                try {
                    ModuleCheck.run(connection, module, true);
                } catch (Problem e) {
                    faults.add(e.getMessage());
                }
            }
        }
        assertThat(String.join("\n", faults)).isEmpty();
    }

    @Test
    void theListNamesEveryFolder() throws IOException {
        try (Stream<Path> folders = Files.list(FOLDER)) {
            assertThat(folders.filter(folder -> Files.exists(folder.resolve(GameModule.MANIFEST)))
                            .map(folder -> folder.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(
                            MODULES.stream().skip(1).map(GameModule::name).toList());
        }
    }

    @Test
    void eachHasADescriptionAndAPageThatTheManualLinksTo() throws IOException {
        String index = Files.readString(Path.of("../docs/modules.md"));
        for (GameModule module : MODULES.subList(1, MODULES.size())) {
            String name = module.name();
            assertThat(module.manifest().description())
                    .as("the description of %s", name)
                    .isNotBlank()
                    .hasLineCount(1);
            assertThat(FOLDER.resolve(name).resolve("README.md")).isNotEmptyFile();
            assertThat(index).as("docs/modules.md").contains("](../modules/" + name + "/README.md)");
        }
    }

    @Test
    void aManifestSaysTrulyWhoMayBuildWithEachOfItsComponents() {
        try (TestDatabase database = TestDatabase.withEveryModule()) {
            assertThat(database.column("""
                            SELECT key FROM engine.modules, jsonb_each(manifest -> 'components')
                            LEFT JOIN components ON components.name = key LEFT JOIN game.buildable ON component = key
                            WHERE components.name IS NULL OR least_role IS DISTINCT FROM value ->> 'buildable'
                               OR to_jsonb(coalesce(key_fields, '{}')) <> coalesce(value -> 'key_fields', '[]')""")).isEmpty();
        }
    }
}

package rowan.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import rowan.content.BuiltInModules;
import rowan.rules.GameSystem;

class ReplaceableSystemsTest {
    private static final Pattern HEADING = Pattern.compile("^### `(\\w+/\\w+)`$", Pattern.MULTILINE);

    @Test
    void aModulesPageHasAHeadingForEachReplaceableSystemAndForNoOther() throws IOException {
        List<String> all = new ArrayList<>();
        for (var module : BuiltInModules.load().manifests().entrySet()) {
            Path page = Manual.MODULES.resolve(module.getKey()).resolve("README.md");
            List<String> replaceable = module.getValue().systems().stream()
                    .filter(GameSystem::replaceable)
                    .map(system -> module.getKey() + "/" + system.name())
                    .toList();
            assertThat(HEADING.matcher(Files.exists(page) ? Files.readString(page) : "")
                            .results()
                            .map(heading -> heading.group(1)))
                    .as("the headings of %s", page)
                    .containsExactlyInAnyOrderElementsOf(replaceable);
            all.addAll(replaceable);
        }
        assertThat(all).contains("combat/blow");
    }
}

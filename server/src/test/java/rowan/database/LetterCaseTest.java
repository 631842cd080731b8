package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rowan.content.BundledWorld;
import rowan.content.Migrations;
import rowan.parser.Words;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/** In Turkish, I and i are not the same letter. */
@Slow
class LetterCaseTest {
    private static final Pattern BY_LOCALE =
            Pattern.compile("(?<![\\w.])(lower|upper|initcap)\\((?![^()]*COLLATE \"C\")|\\bILIKE\\b");

    @Test
    void namesAreFoundInATurkishDatabase() {
        try (TestDatabase database = TestDatabase.inLanguage("tr")) {
            assertThat(database.value("SELECT lower('Ian')")).isEqualTo("ıan");
            Migrations.run(database.address(), Optional.of(BundledWorld.NONE), Optional.empty());
            database.execute("""
                    SELECT world.start(world.room('t/hall'));
                    SELECT world.attach(world.thing('t/icon', 'an Icône', place => 't/hall'), 'takeable')""");
            assertThat(database.value("SELECT game.fold('Işık İz')")).isEqualTo(Words.fold("Işık İz"));
            try (SteppedWorld world = new SteppedWorld(database)) {
                SteppedWorld.Player ann = world.join("Ann", "Ian").get(0);
                database.execute("UPDATE accounts SET role = 'admin' WHERE name = 'Ann'");
                assertThat(ann.run("tell Ian hello")).singleElement().asString().startsWith("You tell Ian");
                assertThat(ann.run("take icone")).containsExactly("You take the Icône.");
                assertThat(ann.run("give icone to ian")).containsExactly("You give the Icône to Ian.");
                ann.run("rename IAN ivy");
                assertThat(database.column("SELECT name FROM accounts ORDER BY id"))
                        .containsExactly("Ann", "Ivy");
            }
        }
    }

    @Test
    void noBuiltInSqlLeavesLetterCaseToTheLocale() throws IOException {
        List<String> found = new ArrayList<>();
        for (String folder : List.of("src/main/resources/rowan", "../db-migrations/src", "../modules")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                for (Path file : files.toList()) {
                    if (file.getFileName().toString().matches("(?!V\\d).*\\.(sql|yaml)")
                            && BY_LOCALE.matcher(Files.readString(file)).find()) {
                        found.add(file.toString());
                    }
                }
            }
        }
        assertThat(found).as("files that should call game.lower or game.upper").isEmpty();
    }
}

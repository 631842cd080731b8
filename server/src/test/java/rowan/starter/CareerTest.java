package rowan.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/**
 * One adventurer of each calling plays the bundled world from the first room to the last quest, and must not die. All
 * that they saw is left in target/career.txt. While writing a zone, -Dchapter=3 plays only that walkthrough, with
 * characters made ready for it, and -Dseed=2 rolls other dice.
 */
@Slow
class CareerTest {
    private static final List<String> NAMES = List.of("Ann", "Bob", "Cy", "Di");
    private static final List<String> CALLINGS = List.of("bargee", "lamplighter", "eeler", "bonesetter");
    private static final List<Integer> LEVEL_AT_CHAPTER = List.of(0, 1, 3, 4, 5, 7, 8);
    private static final List<String> PROOFS = List.of("wood/stamp", "abbey/receipt", "salt/seal");
    private static final String UNFINISHED_QUESTS = """
            SELECT name || ' has not finished ' || title FROM accounts, quest_components
            WHERE NOT EXISTS (SELECT FROM quest_progress
                              WHERE journal_id = character_id AND quest_id = entity_id AND is_finished)""";

    @Test
    void everyCallingFinishesEveryQuest() throws IOException {
        int chapter = Integer.getInteger("chapter", 0);
        TestDatabase database = TestDatabase.starter();
        database.execute("UPDATE engine.clock SET seed = " + Integer.getInteger("seed", 1));
        HeadStart headStart =
                new HeadStart(LEVEL_AT_CHAPTER.get(chapter), "market/green", chapter == 6 ? PROOFS : List.of());
        if (chapter > 1) {
            headStart.offerIn(database);
        }
        try (SteppedWorld world = new SteppedWorld(database)) {
            Party party = new Party(world);
            try {
                for (int i = 0; i < NAMES.size(); i++) {
                    Adventurer member = party.admit(NAMES.get(i));
                    party.act(member, "calling " + CALLINGS.get(i));
                    if (chapter > 1) {
                        headStart.giveTo(member, party, database);
                    }
                }
                for (Path file : walkthroughs(chapter)) {
                    new Walkthrough(file).play(party);
                    party.members.forEach(member ->
                            party.diary.add("== After %s, %d minutes in: %s is level %d, and fell to %.0f%% health"
                                    .formatted(
                                            file.getFileName(),
                                            party.played().toMinutes(),
                                            member.name,
                                            member.level(),
                                            100 * member.closestCall())));
                }
            } finally {
                Files.createDirectories(Path.of("target"));
                Files.write(Path.of("target/career.txt"), party.diary);
            }
            if (chapter == 0) {
                assertThat(database.column(UNFINISHED_QUESTS)).isEmpty();
            }
        }
    }

    private static List<Path> walkthroughs(int chapter) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/walkthroughs"))) {
            return files.filter(file ->
                            chapter == 0 || file.getFileName().toString().startsWith(chapter + "-"))
                    .sorted()
                    .toList();
        }
    }
}

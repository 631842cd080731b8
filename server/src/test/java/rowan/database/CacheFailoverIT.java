package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rowan.transcript.SteppedGame;
import rowan.transcript.SteppedPlayer;

/** A promoted replica may lack what the tick has cached, and sends no notification of that. */
@EnabledOnOs(OS.LINUX)
class CacheFailoverIT {
    private static final String RENAME = "UPDATE name_components SET name = '%s' WHERE entity_id = world.id('t/mug')";

    @Test
    void answersAndPanelsShowWhatThePromotedReplicaHas(@TempDir Path data) throws Exception {
        try (ReplicatedPair pair = new ReplicatedPair(data)) {
            pair.replica.start();
            pair.primary.run(
                    "SELECT world.start(world.room('t/yard', 'Yard')), world.thing('t/mug', 'a mug', 't/yard')");
            DatabaseAddress both = pair.addressOf(pair.replica, pair.primary);
            try (SteppedGame game = new SteppedGame(both, both, SteppedGame.STATEMENT_TIMEOUT)) {
                SteppedPlayer ann = new SteppedPlayer(game);
                ann.takeData();
                game.logIn("Ann", ann);
                game.settle();
                assertShown(game, ann, "a mug");

                pair.replica.halt();
                pair.primary.run("SET synchronous_commit = local; " + RENAME.formatted("a jug"));
                assertShown(game, ann, "a jug");

                pair.primary.halt();
                pair.replica.start();
                assertThat(pair.replica.run("SELECT pg_promote()")).containsExactly("t");
                assertShown(game, ann, "a mug");
                pair.replica.run(RENAME.formatted("a cup"));
                assertShown(game, ann, "a cup");
            }
        }
    }

    private static void assertShown(SteppedGame game, SteppedPlayer ann, String name) {
        ann.type("look");
        game.settle();
        assertThat(ann.read())
                .filteredOn(line -> line.contains(name))
                .anyMatch(line -> line.startsWith("[Char.Items."))
                .anyMatch(line -> !line.startsWith("["));
    }
}

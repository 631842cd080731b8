package rowan.world;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import rowan.testing.TestDatabase;

class QuestChecksTest {
    @Test
    void aFaultyStepIsRefusedWithItsNumberAndItsFault() {
        try (TestDatabase database = TestDatabase.engine()) {
            refused(database, "'dance', 'jig', 'Dance.'", "step 1 of the quest 'Errand': 'dance' is not a deed");
            refused(database, "'say', '?', 'Ask.'", "it does not say what");
            refused(database, "'deliver', 'coins', 'Pay.'", "it does not say to whom");
            refused(database, "'fetch', 'coins', 'Find.', whom => 'character'", "only deliver and say take whom");
            refused(database, "'fetch', 'coins'", "it has no task");
            refused(database, "'fetch', 'coins', 'Find.', times => 0", "step_is_done_1_to_1000_times");
            refused(database, "'kill', 'dargon', 'Slay.'", "'prefab/dargon' is never defined");
        }
    }

    private static void refused(TestDatabase database, String step, String why) {
        String quest = "SELECT world.quest('t/errand', 'Errand', world.step('say', 'go'), ARRAY[world.step(%s)])";
        assertThatThrownBy(() -> database.execute(quest.formatted(step))).hasStackTraceContaining(why);
    }
}

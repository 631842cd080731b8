package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/** Socials and channels are checked when they are defined. */
class SocialChecksTest {
    private static final TestDatabase DATABASE = TestDatabase.engine();

    @AfterAll
    static void dropDatabase() {
        DATABASE.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            world.social('high five', 'You raise a hand.')       | name_is_one_word
            world.channel('{text}')                              | name_is_one_word
            world.social('hop', 'You hop on {target}.')          | alone of the social 'hop' cannot have the blank {target}
            world.social('hop', aimed => 'On {target_his} toe.') | cannot have the blank {target_his}
            """)
    void aBadDefinitionIsRefused(String call, String complaint) {
        assertThatThrownBy(() -> DATABASE.execute("SELECT " + call)).hasMessageContaining(complaint);
        assertThat(DATABASE.column("SELECT label FROM entities")).isEmpty();
    }

    @Test
    void everyBuiltInSocialHasSoundBlanksAndCanBeTypedByItsName() {
        TestDatabase database = TestDatabase.engine();
        database.execute("""
                SELECT world.room('t/hall');
                SELECT world.social(name, alone, alone_others, aimed, aimed_target, aimed_others, self, self_others)
                FROM engine.built_in_socials""");
        try (SteppedWorld world = new SteppedWorld(database)) {
            SteppedWorld.Player ann = world.join("Ann", "Bob").get(0);
            assertThat(database.column("SELECT name FROM game.socials"))
                    .hasSizeGreaterThan(30)
                    .allSatisfy(name -> assertThat(ann.run(name + " bob"))
                            .containsExactly(database.value("SELECT replace(aimed, '{the target}', 'Bob') "
                                    + "FROM game.socials WHERE name = '" + name + "'")));
        }
    }
}

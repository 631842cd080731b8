package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SuggestionsTest extends WorldFixture {
    @Test
    void onlyACloseSpellingIsSuggested() {
        assertThat(database.column("""
                        SELECT engine.nearest(word, '{north,south,take,takeable}')
                        FROM unnest('{nroth,SOUTH,takable,tkae,ladder,x}'::text[]) AS word""")).containsExactly("north", "south", "takeable", "take", null, null);
        assertThat(database.value("""
                        SELECT engine.nearest('mill/rooom777',
                                              ARRAY(SELECT 'mill/room' || generate_series(1, 5000)))""")).isEqualTo("mill/room777");
    }

    @Test
    void errorsSuggestTheNearestName() {
        database.execute("SELECT world.room('mill/yard'), world.prefab('miller')");
        assertRefused("SELECT world.start('mill/yrad')", "Did you mean 'mill/yard'?");
        assertRefused("SELECT world.remove('mil/yard')", "Did you mean 'mill/yard'?");
        assertRefused("SELECT world.attach('mill/yard', 'drak')", "Did you mean 'dark'?");
        assertRefused("SELECT world.attach('mill/yard', 'room', '{\"titel\": \"A\"}')", "Did you mean 'title'?");
        assertRefused("SELECT world.thing('mill/tom', prefabs => '{miler}')", "Did you mean 'miller'?");
        assertRefused("SELECT world.reset('mil')", "Did you mean 'mill'?");
    }
}

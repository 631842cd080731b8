package rowan.nouns;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import rowan.content.BuiltInModules;
import rowan.narration.Appearances;
import rowan.parser.Parse;
import rowan.parser.Parser;
import rowan.parser.Pronouns;
import rowan.protocol.command.Command;
import rowan.rulebook.Rulebook;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;
import rowan.tick.WorldConnection;

/** Counts rows, which must not grow with the heap or with the ways of reading a sentence. */
class HeapTest {
    @Test
    void aLongSentenceFetchesAHeapOnce() throws SQLException {
        try (TestDatabase database = Yard.create();
                WorldConnection world = WorldConnection.open(database.address(), Duration.ofSeconds(60))) {
            database.execute("""
                    SELECT world.prefab('jug', '{"name": {"name": "a squat brown clay jug"}, "takeable": {}}');
                    SELECT game.make('jug', world.id('t/yard')) FROM generate_series(1, 600)""");
            long actor = Long.parseLong(database.value("SELECT world.id('t/mug')"));
            Rulebook rules = new Rulebook(BuiltInModules.load().rules());
            String line = "give " + "jug ju squat sq brown br clay cl ".repeat(7);
            Command command =
                    ((Parse.Understood) new Parser(rules.grammar(), new Pronouns(actor)).parse(line)).command();
            AtomicInteger fetched = new AtomicInteger();
            Queries counting = (sql, parameters, reader) -> world.forEachRow(sql, parameters, row -> {
                fetched.incrementAndGet();
                reader.read(row);
            });

            new Resolver(counting, (things, containers) -> Appearances.NONE, rules, Map.of(actor, command))
                    .resolve(actor, command, Set.of());

            assertThat(command.readings()).hasSizeGreaterThan(10);
            assertThat(fetched).hasValueLessThan(600);
        }
    }

    @Test
    void aHeapHidesNeitherAnotherKindNorOneOfItsOwnThatIsClicked() {
        TestDatabase database = Yard.create();
        database.execute("""
                SELECT world.prefab('jug', '{"name": {"name": "a jug"}, "takeable": {}}');
                SELECT game.make('jug', world.id('t/yard')) FROM generate_series(1, 600);
                SELECT world.attach(world.thing('t/red', 'a red jug', place => 't/yard'), 'takeable')""");
        String last = database.value("SELECT max(entity_id) FROM name_components WHERE name = 'a jug'");
        try (SteppedWorld world = new SteppedWorld(database)) {
            SteppedWorld.Player ann = world.join("Ann").get(0);

            assertThat(ann.run("take red jug")).containsExactly("You take the red jug.");
            assertThat(ann.run("take #" + last)).containsExactly("You take the jug.");
            assertThat(database.value("SELECT game.place_of(" + last + ") = character_id FROM accounts"))
                    .isEqualTo("t");
        }
    }
}

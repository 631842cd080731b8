package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.content.Migrations;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

/** Random files give one world, whether they come all at once or one at a time. */
@Slow
class AnyOrderTest extends WorldFixture {
    private static final List<String> VERSIONED = List.of("V2__a.sql", "V3__b.sql", "V10__c.sql");
    private static final List<String> REPEATABLE = List.of("R__a.sql", "R__b.sql", "R__c.sql");

    private Random random;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theSameFilesGiveTheSameWorld(long seed) {
        random = new Random(seed);
        RandomCalls generator = new RandomCalls(random);
        apply("V1__base.sql", RandomCalls.BASE);
        for (String file : legalOrder()) {
            String calls = generator.file();
            apply(file, calls);
            if (REPEATABLE.contains(file) && random.nextBoolean()) {
                apply(file, calls + "-- Run again.");
            }
        }
        try (TestDatabase empty = TestDatabase.engine()) {
            Migrations.run(empty.address(), Optional.empty(), Optional.of(content));
            assertThat(database.column(RandomCalls.WORLD))
                    .hasSizeGreaterThan(RandomCalls.ZONES * 10)
                    .containsExactlyInAnyOrderElementsOf(empty.column(RandomCalls.WORLD));
        }
    }

    /** Repeatable files come at any time; versioned ones keep their order. */
    private List<String> legalOrder() {
        List<String> files = new ArrayList<>(VERSIONED);
        files.addAll(REPEATABLE);
        Collections.shuffle(files, random);
        Iterator<String> versions = VERSIONED.iterator();
        files.replaceAll(file -> VERSIONED.contains(file) ? versions.next() : file);
        return files;
    }
}

package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

class AuditTest {
    private final TestDatabase database = TestDatabase.engine();
    private final SteppedWorld world = new SteppedWorld(database);
    private Player ann;
    private Player bob;

    @BeforeEach
    void join() {
        database.execute("""
                SELECT world.start(world.room('t/hall', 'Hall')), world.thing('t/cat', 'a cat', place => 't/hall');
                SELECT world.attach(world.thing('t/fig', 'a fig', place => 't/hall'), 'takeable')""");
        List<Player> players = world.join("Ann", "Bob");
        ann = players.get(0);
        bob = players.get(1);
        database.execute("UPDATE accounts SET role = 'admin'");
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aVerbThatRefusesIsShownAsFailed() {
        List.of("dig north Loft", "dig north Attic", "undo", "undo", "set cat", "kick zed", "whois zed", "whois bob")
                .forEach(ann::run);
        assertThat(audit())
                .containsExactly(
                        "Ann: build_dig north Loft",
                        "Ann: build_dig north Attic (failed: exit taken)",
                        "Ann: build_undo",
                        "Ann: build_undo (failed: nothing to undo)",
                        "Ann: build_set cat (failed: building misused)",
                        "Ann: kick zed (failed: no such player)",
                        "Ann: whois zed (failed: no such player)",
                        "Ann: whois bob");
    }

    @Test
    void aFailureBelongsToOneActorAndOneThing() {
        ann.type("dig north Loft");
        bob.type("dig north Attic");
        world.settle();
        database.execute("SELECT world.staff_verb('take', 'builder')");
        world.reloadRules();
        ann.run("take fig and cat");
        assertThat(audit())
                .containsExactlyInAnyOrder(
                        "Ann: build_dig north Loft",
                        "Bob: build_dig north Attic (failed: exit taken)",
                        "Ann: take t/fig",
                        "Ann: take t/cat (failed: not takeable)");
    }

    @Test
    void soIsOneThatAnOperatorsGuardRefuses() {
        database.execute("""
                SELECT world.refusal('after_hours', 'It is too late.');
                SELECT world.system('curfew', 'guard', reads => '{announce}',
                                    sql => $$SELECT 'after_hours' AS kind, actor FROM batch$$)""");
        world.reloadRules();
        ann.run("announce Hello");
        assertThat(audit()).containsExactly("Ann: announce Hello (failed: after hours)");
    }

    @Test
    void aVerbWhoseStatementFailsIsNotShownAsDone() {
        database.execute("ALTER TABLE mutes ADD CONSTRAINT broken CHECK (false)");
        ann.run("mute bob 1h");
        assertThat(database.column("""
                        SELECT verb FROM staff_audit
                        WHERE NOT EXISTS (SELECT FROM game.audit_failures WHERE audit_id = id)""")).isEmpty();
    }

    @Test
    void aRefusalOfRankIsStillToldApart() {
        database.execute("UPDATE accounts SET role = 'builder' WHERE name = 'Bob'");
        bob.run("kick ann");
        assertThat(audit()).containsExactly("Bob: kick ann (refused)");
    }

    private List<String> audit() {
        ann.read();
        return ann.run("audit").stream()
                .map(line -> line.substring("2030-01-02 03:04 ".length()))
                .toList();
    }
}

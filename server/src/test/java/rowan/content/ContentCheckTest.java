package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

@Slow
class ContentCheckTest extends ContentFixture {
    @Test
    void theBundledWorldGivesNoWarning() {
        try (TestDatabase starter = TestDatabase.starter()) {
            var report = ContentCheck.run(
                    Optional.of(starter.address()), Optional.empty(), Optional.empty(), ContentCheck.Options.USUAL);
            assertThat(report)
                    .isEqualTo(new ContentCheck.Report(List.of(), List.of(), List.of(), List.of(), true, false));
        }
    }

    @Test
    void changesAreAgainstTheLiveWorldWhichIsNeitherChangedNorWaitedFor() throws IOException, SQLException {
        write("R__mill.sql", MILL + "SELECT world.thing('mill/cart', 'a cart', place => 'mill/yard');");
        apply();
        database.execute("""
                SELECT world.exit('mill/yard', 'east', world.room('mill/dug', 'Dug by hand'));
                CREATE TYPE mood AS ENUM ('glad');
                CREATE TABLE notes (id serial PRIMARY KEY, mood mood UNIQUE);
                INSERT INTO notes (mood) VALUES ('glad')""");
        write("V1__notes.sql", "INSERT INTO notes DEFAULT VALUES; ALTER TABLE notes ADD note text;");
        write("R__mill.sql", MILL.replace("Mill Yard", "Yard") + """
                SELECT world.remove('mill/cart'), world.thing('mill/cat', 'a cat', place => 'mill/dug');""");
        try (Connection busy = Yard.leaveOpen(database, "UPDATE room_components SET title = title")) {
            var report = check();
            assertThat(report.errors()).isEmpty();
            assertThat(report.warnings()).isEmpty();
            assertThat(report.changes())
                    .map(Finding::toString)
                    .containsExactly(
                            "added: mill/cat",
                            "changed: mill/yard (room)",
                            "changed: table notes (note)",
                            "removed: mill/cart");
            busy.rollback();
        }
        assertThat(database.column("SELECT name FROM name_components")).containsExactly("a cart");

        write("V1__notes.sql", "\nINSERT INTO notes (mood) VALUES ('glad');");
        assertThat(check().errors()).singleElement().asString().contains("V1__notes.sql:2: duplicate key");
    }

    @Test
    void anEditedAppliedFileAndAnUndefinedKeyAreErrors() throws IOException {
        write("V1__mill.sql", MILL);
        apply();
        write("R__a.sql", "\nSELECT world.exit('mill/yard', 'up', 'mill/flor');");
        assertThat(check().errors()).singleElement().asString().contains("R__a.sql:2:", "mean 'mill/floor'?");
        write("V1__mill.sql", MILL + "SELECT 1;");
        assertThat(check().errors()).singleElement().asString().contains("V1__mill.sql has changed");
    }

    @Test
    void filesThatPassOnlyOnTheLiveWorldAreAnError() throws IOException {
        write("R__lungs.sql", "CREATE TABLE IF NOT EXISTS lungs (oxygen int);");
        apply();
        assertThat(check(ContentCheck.Options.USUAL).buildsNewWorldToo()).isTrue();
        write("V1__air.sql", "ALTER TABLE lungs RENAME COLUMN oxygen TO air;");
        assertThat(check(ContentCheck.Options.USUAL).errors())
                .singleElement()
                .asString()
                .contains("V1__air.sql:1: relation \"lungs\" does not exist", "fail on a new one", "--live-only");
        assertThat(check().errors()).isEmpty();
    }

    @Test
    void eachKindOfWarningIsGiven() throws IOException {
        write("R__mill.sql", MILL + "SELECT world.thing('mill/cart', 'a cart'), world.thing('mill/key', 'a key');");
        apply();
        write("R__mill.sql", MILL + """
                SELECT world.exit(world.room('mill/loft'), 'down', 'mill/floor', two_way => false);
                SELECT world.exit('mill/yard', 'down', world.room('mill/pit'), two_way => false);
                SELECT world.attach(world.thing('mill/box', 'a box'), 'lockable', '{"key": "mill/key"}');
                SELECT world.remove('mill/key'), world.thing('mill/blur', place => 'mill/yard');""");
        write("R__other.sql", "SELECT world.room('mill/yard', 'Other Yard');");
        assertThat(check().warnings())
                .map(Finding::toString)
                .containsExactly(
                        "key defined twice: mill/yard (by R__mill.sql and R__other.sql)",
                        "key left behind: mill/cart (R__mill.sql no longer defines it; world.remove removes it)",
                        "lock with no key: mill/box (mill/key has been removed)",
                        "room with no way out: mill/pit",
                        "shadowed edit: mill/yard (its room in R__mill.sql is overruled by R__other.sql)",
                        "thing with no noun: mill/blur",
                        "unreachable room: mill/loft");
    }

    @Test
    void aComponentThatAFileHasDroppedIsLeftBehindAndShadowsNothing() throws IOException {
        write("R__mill.sql", MILL + "SELECT world.attach('mill/yard', 'dark'), world.room('mill/floor', null, 'A');");
        apply();
        write("R__mill.sql", MILL);
        write("R__other.sql", "SELECT world.attach('mill/floor', 'room', '{\"description\": \"B\"}');");
        assertThat(check().warnings())
                .map(Finding::toString)
                .containsExactly("component left behind: mill/yard"
                        + " (R__mill.sql no longer attaches dark; world.detach detaches it)");
    }

    @Test
    void aSystemThatAPendingFileWouldBreakIsNamed() throws IOException {
        write("V1__rule.sql", """
                CREATE TABLE tallies (n bigint);
                SELECT world.system('marking', 'timer', 'UPDATE tallies SET n = 1', every => '1s')""");
        apply();
        write("V2__rename.sql", "ALTER TABLE tallies RENAME n TO count");
        assertThat(check().warnings()).singleElement().asString().startsWith("broken system: marking (column");
    }

    @Test
    void wordingAndVerbsThatTheRulebookWouldLeaveOutAreWarnedOf() {
        // As an upgrade can leave them.
        database.execute("""
                ALTER TABLE wording_components DISABLE TRIGGER wording_is_sound;
                ALTER TABLE verb_components DISABLE TRIGGER verb_is_sound;
                SELECT world.wording('takken', 'Got it.'), world.verb('take', '{filch}')""");
        assertThat(check().warnings()).map(Finding::kind).containsExactly("ignored wording", "ignored verb");
    }

    @Test
    void aSocialNamedLikeACommandIsWarnedOf() {
        database.execute("""
                SELECT world.verb('ring', '{ring|peal}');
                SELECT world.social(name, alone => 'You do.') FROM unnest('{doff, peal, tut}'::text[]) AS name""");
        assertThat(check().warnings())
                .map(Finding::toString)
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("hidden social: doff"),
                        second -> assertThat(second).startsWith("hidden social: peal"));
    }

    @Test
    void waysThatTriggersAndShrinesOpenCount() {
        database.execute(MILL + """
                SELECT world.exit('mill/yard', 'down', world.room('mill/cellar'), enabled => false);
                SELECT world.room('mill/dream'), world.room('mill/chapel'), world.room('mill/island');
                SELECT world.gateway(world.country('mill/moor'), 1, 1, 'in', 'mill/chapel');
                SELECT world.attach(world.thing('mill/box', 'a box', place => 'mill/yard'), 'lockable');
                SELECT world.trigger('mill/t1', 'examined', 'mill/box', world.then_enable('mill/yard', 'down'),
                    world.then_enable('mill/cellar', 'up'), world.then_move('@actor', 'mill/dream'),
                    world.then_set('@object', 'lockable', 'is_locked', false));
                SELECT world.trigger('mill/t2', 'entered', 'mill/dream',
                    world.then_attach('@actor', 'pilgrim', '{"shrine_id": "mill/chapel"}'));
                SELECT world.trigger('mill/t3', 'entered', 'mill/island',
                    world.then_move('@actor', world.room('mill/cave')));
                SELECT world.exit('mill/cave', 'up', 'mill/yard', two_way => false)""");
        assertThat(database.column("SELECT kind || ' ' || key FROM world.warnings"))
                .containsExactlyInAnyOrder("unreachable room mill/island", "unreachable room mill/cave");
    }
}

package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RuleChecksTest extends WorldFixture {
    private static final String MISTAKES = """
            world.system('s', 'timer', 'SELECT kind, actr FROM batch', every => '1s') # the system 's': column "actr"
            world.system('s', 'view', 'SELECT kind FROM batch; COMMIT', '{look}') # one statement
            world.system('s', 'view', 'COMMIT', '{look}') # cannot control it
            world.system('s', 'view', 'DROP TABLE mutes', '{look}') # must begin with
            world.system('s', 'view', 'SELECT actor FROM batch', '{look}') # need a column "kind"
            world.system('s', 'verb', 'DELETE FROM mutes RETURNING reason', '{take}') # need a column "kind"
            world.system('s', 'view', 'SELECT 1 AS kind', '{look}') # must be text
            world.system('s', 'view', 'SELECT kind, actor AS audience FROM batch', '{look}') # must be bigint[]
            world.system('s', 'view', 'SELECT $1::text AS kind', '{look}') # no parameter $1
            world.system('s', 'view', 'WITH a AS (DELETE FROM mutes) SELECT kind FROM batch', '{look}') # only read
            world.system('s', 'view', 'SELECT kind, game.vanish(actor) FROM batch', '{look}') # calls vanish
            world.system('s', 'tick', 'SELECT kind FROM batch') # 'tick' is no phase
            world.system('s', 'timer', 'SELECT kind FROM batch') # needs `every`
            world.system('s', 'reaction', 'SELECT kind FROM batch') # needs `reads`
            world.system('s', 'reaction', 'SELECT kind FROM batch', '{droped}') # Did you mean 'dropped'?
            world.system('s', 'reaction', 'SELECT kind FROM batch', '{take}') # would never see 'take'
            world.system('s', 'guard', 'SELECT kind FROM batch', '{taken}') # would never see 'taken'
            world.attach(world.entity('a/b'), 'system', '{"name": "s"}') # only on the key 'system/s'
            world.verb('inventory') # is a built-in
            world.verb('ring', ARRAY['ring {text} now']) # come last
            world.verb('ring', ARRAY['ring {object} {object}']) # a blank twice
            world.verb('ring', least_role => 'king') # 'king' is no role
            world.verb('ring', object => world.slot(claim => 'all')) # `claim` is nothing
            world.verb('ring', object => '{"meny": true}') # 'meny' is not
            world.verb('ring', target => world.slot(prefer => 'SELECT id FROM entities')) # target of the verb 'ring'
            world.message('taken', 'Mine.') # is a built-in message
            world.message('rang', 'You ring {a object}.') # bad blank, {a object}
            world.refusal('mute', 'You ring {the object.') # bad blank
            world.message('rang', '{objet}'), world.system('s', 'view', $$SELECT 'rang' AS kind, object FROM batch$$, '{look}') # Did you mean 'object'?
            world.event('taken') # is already
            world.enable_system('nothing') # no system 'nothing'
            world.component('health') # is a built-in component
            world.component('hex') # needs a table hex_components
            world.component('loose', play_fields => '{pwer}') # Did you mean 'power'?
            world.component('loose') # loose_components.owner_id names an entity
            """;

    @Test
    void eachMistakeIsNamedWithItsFileAndLine() {
        apply("V1__table.sql", """
                CREATE TABLE loose_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
                                               power integer, owner_id bigint REFERENCES entities)""");
        MISTAKES.lines()
                .map(line -> line.split(" # ", 2))
                .forEach(mistake -> assertFileRefused("\n\nSELECT " + mistake[0], "R__bad.sql:3", mistake[1]));
    }

    @Test
    void checkingASystemRunsNoneOfIt() {
        apply("R__rule.sql", """
                CREATE SEQUENCE runs;
                CREATE TABLE tallies (n bigint);
                SELECT world.system('s', 'timer', every => '1s', sql => $$
                    WITH marked AS (INSERT INTO tallies VALUES (nextval('runs'))) SELECT 'x' AS kind, nextval('runs'); $$);
                SELECT world.system('t', 'timer', $$SELECT 'x' AS kind, pg_sleep(600)$$, every => '1s')""");
        assertThat(database.value("SELECT is_called::text FROM runs")).isEqualTo("false");
    }

    @Test
    void aSystemThatALaterMigrationBreaksIsListed() {
        apply("V1__rule.sql", """
                CREATE TABLE tallies (n bigint);
                SELECT world.system('s', 'timer', 'UPDATE tallies SET n = 1', every => '1s')""");
        assertThat(database.column("SELECT system FROM world.broken_systems()")).isEmpty();
        apply("V2__rename.sql", "ALTER TABLE tallies RENAME n TO count");
        assertThat(database.value("SELECT error FROM world.broken_systems()")).contains("column \"n\"");
    }

    @Test
    void theBuildingVerbsCannotWriteSqlEvenForAnAdmin() {
        database.execute("""
                SELECT engine.create_account('Root', ''), world.verb('ring');
                UPDATE accounts SET role = 'admin';
                SELECT world.system('s', 'timer', 'DELETE FROM mutes', every => '1s')""");
        String build = "SELECT game.build(character_id, 'attach', '%s') ->> 'refused' FROM accounts";
        assertThat(database.value(build.formatted("""
                        {"key": "system/s", "component": "system", "fields": {"sql": "DELETE FROM reports"}}"""))).isNotNull();
        assertThat(database.value(build.formatted("""
                        {"key": "verb/ring", "component": "verb", "fields": {"object": {"prefer": "TABLE room_components"}}}"""))).isNotNull();
    }

    @Test
    void removalTakesBackARoleAndAnEvent() {
        database.execute("SELECT world.verb('smite', least_role => 'admin'), world.event('smitten')");
        String traces = """
                SELECT verb FROM staff_verbs WHERE verb = 'smite'
                UNION ALL SELECT event FROM game.trigger_events WHERE event = 'smitten'""";
        assertThat(database.column(traces)).hasSize(2);
        database.execute("SELECT world.remove('verb/smite'), world.remove('event/smitten')");
        assertThat(database.column(traces)).isEmpty();
    }
}

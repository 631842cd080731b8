package rowan.testing;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/** A world of two rooms and two things for tests of the engine, with a table in which systems can leave notes. */
public final class Yard {
    private Yard() {}

    public static TestDatabase create() {
        TestDatabase database = TestDatabase.engine();
        database.execute("""
                SELECT world.start(world.room('t/yard', 'Yard')), world.exit('t/yard', 'east', world.room('t/barn', 'Barn'));
                SELECT world.attach(world.thing('t/mug', 'a mug', place => 't/yard'), 'takeable');
                SELECT world.attach(world.thing('t/rope', 'a rope', place => 't/yard'), 'takeable');
                CREATE TABLE notes (id serial PRIMARY KEY, note text)""");
        return database;
    }

    /** The name of the player, or the title of the room, that holds a thing. */
    public static String holderOf(TestDatabase database, String key) {
        return database.value("""
                SELECT coalesce((SELECT title FROM room_components WHERE entity_id = holder_id),
                                (SELECT name FROM name_components WHERE entity_id = holder_id))
                FROM position_components WHERE entity_id = world.id('%s')""".formatted(key));
    }

    /** A transaction that has run a statement and is left open, as an operator's might be. */
    public static Connection leaveOpen(TestDatabase database, String sql) throws SQLException {
        Connection connection = database.address().connect();
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
        return connection;
    }

    /** A statement that locks one entity's position and changes nothing. */
    public static String touch(String idExpression) {
        return "UPDATE position_components SET holder_id = holder_id WHERE entity_id = " + idExpression;
    }
}

package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyOut;
import rowan.database.SqlErrors;
import rowan.rules.Resources;

/** Copies a world, as of one moment, into an empty database. It only reads the world, so play goes on. */
final class WorldCopy {
    private static final String TABLES = """
            SELECT oid::regclass::text FROM pg_class
            WHERE relkind = 'r' AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'
              AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(oid, 'SELECT')
              AND relname <> 'ownership_changes' -- large, and no content depends on it
              AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')""";

    private record Step(String sql, boolean precedesRows) {}

    private WorldCopy() {}

    /** Returns what could not be copied, and why. */
    static List<String> copy(Connection world, Connection scratch) throws SQLException {
        world.setAutoCommit(false);
        // With no search path, PostgreSQL writes every name in full.
        Sql.execute(world, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL search_path = ''");
        Sql.execute(world, "SET LOCAL jit = off");
        Sql.execute(scratch, "SET check_function_bodies = off");
        List<Step> steps = Sql.list(
                world,
                Resources.read("rowan/content/schema.sql"),
                row -> new Step(row.getString(1), row.getBoolean(2)));
        Map<Step, String> failed =
                runAll(scratch, steps.stream().filter(Step::precedesRows).toList());
        for (String table : Sql.column(world, TABLES)) {
            copyRows(table, world, scratch);
        }
        world.rollback();
        List<Step> rest = new ArrayList<>(failed.keySet());
        steps.stream().filter(step -> !step.precedesRows()).forEach(rest::add);
        failed = runAll(scratch, rest);
        Sql.execute(scratch, "RESET check_function_bodies");
        return failed.entrySet().stream()
                .map(entry -> entry.getKey().sql().split("[\n(]", 2)[0].strip() + ": " + entry.getValue())
                .toList();
    }

    /** A step may need a later one, so those that fail are tried again for as long as that helps. */
    private static Map<Step, String> runAll(Connection scratch, List<Step> steps) {
        Map<Step, String> failed = new LinkedHashMap<>();
        for (Step step : steps) {
            try {
                Sql.execute(scratch, step.sql());
            } catch (SQLException e) {
                failed.put(step, SqlErrors.describe(e));
            }
        }
        return failed.size() == steps.size() ? failed : runAll(scratch, List.copyOf(failed.keySet()));
    }

    private static void copyRows(String table, Connection world, Connection scratch) throws SQLException {
        CopyOut out = world.unwrap(PGConnection.class).getCopyAPI().copyOut("COPY " + table + " TO STDOUT");
        CopyIn in = scratch.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY " + table + " FROM STDIN");
        for (byte[] row = out.readFromCopy(); row != null; row = out.readFromCopy()) {
            in.writeToCopy(row, 0, row.length);
        }
        in.endCopy();
    }
}

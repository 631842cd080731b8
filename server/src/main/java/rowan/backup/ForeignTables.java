package rowan.backup;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import rowan.Problem;
import rowan.content.AppliedTexts;
import rowan.content.SchemaObject;
import rowan.content.SharedDatabase;
import rowan.content.Sql;
import rowan.protocol.text.Controls;
import rowan.rules.Resources;

/**
 * The tables, sequences and materialized views that may be another application's: those that no migration made, if
 * another role owns them or the database is shared.
 */
final class ForeignTables {
    private static final String RELATIONS = Resources.read("rowan/backup/relations.sql");
    /**
     * A fingerprint of each table, which changes if this transaction drops, truncates or writes it, or drops a column.
     */
    private static final String STATES = """
            SELECT oid::regclass::text,
                   concat_ws(' ', oid, relfilenode,
                             (SELECT count(*) FROM pg_attribute WHERE attrelid = oid AND attisdropped),
                             pg_stat_get_xact_tuples_inserted(oid) + pg_stat_get_xact_tuples_updated(oid)
                             + pg_stat_get_xact_tuples_deleted(oid))
            FROM pg_class WHERE oid = ANY (?::oid[]) AND relkind IN ('r', 'p')""";

    private record Entry(String oid, String fullName, String name, String root, boolean hasOtherOwner) {}

    record State(String table, String value) {}

    private final List<Entry> entries;

    private ForeignTables(List<Entry> entries) {
        this.entries = entries;
    }

    /** @param released tables that the operator has said to treat as the world's */
    static ForeignTables find(Connection connection, List<String> released) throws SQLException {
        Set<String> own = new HashSet<>(
                AppliedTexts.holdsWorld(connection)
                        ? Sql.column(connection, "SELECT kind || ' ' || name FROM migrations.objects")
                        : List.of());
        for (String table : released) {
            String label = Sql.column(connection, "SELECT 'table ' || to_regclass(?)", table)
                    .get(0);
            if (label == null) {
                throw new Problem("There is no table " + table + " to overwrite. Nothing was changed.");
            }
            own.add(label);
        }
        boolean isShared = SharedDatabase.isShared(connection);
        List<Entry> all = Sql.list(
                connection,
                RELATIONS,
                row -> new Entry(
                        row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getBoolean(5)));
        return new ForeignTables(all.stream()
                .filter(entry -> !own.contains(entry.root()) && (isShared || entry.hasOtherOwner()))
                .toList());
    }

    /** The tables that other roles own in a shared database. Any other may be the operator's, and so is saved. */
    static ForeignTables leftOutOfBackups(Connection connection) throws SQLException {
        List<Entry> foreign = SharedDatabase.isShared(connection) ? find(connection, List.of()).entries : List.of();
        return new ForeignTables(foreign.stream().filter(Entry::hasOtherOwner).toList());
    }

    Set<String> fullNames() {
        return entries.stream().map(Entry::fullName).collect(Collectors.toSet());
    }

    /** In the form of {@link SchemaObject#label}. */
    List<String> labels() {
        return entries.stream().map(Entry::root).distinct().toList();
    }

    /** The given objects, without the foreign tables and their parts. */
    List<SchemaObject> without(List<SchemaObject> objects) {
        Set<String> names = entries.stream().map(Entry::name).collect(Collectors.toSet());
        return objects.stream()
                .filter(object -> !names.contains(object.name()) && !names.contains(object.partOf()))
                .toList();
    }

    /** As an array literal. */
    String oids() {
        return entries.stream().map(Entry::oid).collect(Collectors.joining(",", "{", "}"));
    }

    List<State> states(Connection connection) throws SQLException {
        return Sql.list(connection, STATES, row -> new State(row.getString(1), row.getString(2)), oids());
    }

    /** Fails if a cascade or a content statement has changed a foreign table. */
    void requireUnchanged(Connection connection, List<State> before) throws SQLException {
        List<State> changed = new ArrayList<>(before);
        changed.removeAll(Set.copyOf(states(connection)));
        if (!changed.isEmpty()) {
            throw refusal(changed.get(0).table());
        }
    }

    /** Refuses a world that has a table with the same name as a foreign one. */
    void requireNoneAmong(Set<String> labels) {
        for (Entry entry : entries) {
            if (labels.contains(entry.root()) && entry.root().equals("table " + entry.name())) {
                throw refusal(entry.name());
            }
        }
    }

    private static Problem refusal(String table) {
        return new Problem(Controls.clean(
                "This would drop or change the table %s, which may be another application's. Nothing was changed.\n"
                                .formatted(table)
                        + "To allow it, add --overwrite-table " + table + "."));
    }
}

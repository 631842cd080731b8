package rowan.backup;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rowan.content.Release;

/**
 * What a backup holds. The names of these fields are part of the file's format.
 *
 * @param takenAt in ISO 8601
 * @param postgres the major version that wrote the rows
 * @param objects the label of every object that the database had
 * @param outside those of them that were made or changed outside migrations
 */
public record Manifest(
        String takenAt,
        Release release,
        int postgres,
        List<Table> tables,
        List<Sequence> sequences,
        List<Enumeration> enums,
        List<String> objects,
        List<String> outside) {

    /** Names are quoted for SQL. Generated columns are left out. */
    public record Table(String schema, String name, List<Column> columns, String entry, Tally tally) {
        String fullName() {
            return schema + "." + name;
        }
    }

    /** A column whose values are in the file. */
    public record Column(String name, String type, boolean notNull) {}

    /** How many rows there are, and a digest that does not depend on their order. */
    public record Tally(long rows, String digest) {}

    /** The arguments of {@code setval}. */
    public record Sequence(String name, long lastValue, boolean isCalled) {}

    /** The labels are a list of SQL literals. */
    public record Enumeration(String schema, String name, String labels) {}

    Set<String> madeByMigrations() {
        Set<String> labels = new HashSet<>(objects);
        outside.forEach(labels::remove);
        return labels;
    }

    public long rows() {
        return rowsOf(tables);
    }

    public static long rowsOf(List<Table> tables) {
        return tables.stream().mapToLong(table -> table.tally().rows()).sum();
    }
}

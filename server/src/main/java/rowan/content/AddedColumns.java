package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.content.BuiltInSql.Source;
import rowan.content.NameResolver.Has;
import rowan.rules.Manifest;
import rowan.rules.Resources;

/** Finds the columns that an operator has added to built-in tables and that break built-in SQL. */
final class AddedColumns {
    private static final String COLUMNS = Resources.read("rowan/content/columns.sql");
    private static final String RELATIONS = Resources.read("rowan/content/relations_with_column.sql");
    /** The relations that the tick gives to every system. */
    private static final Map<String, Set<String>> GIVEN = Map.of(
            "batch", Set.of("kind", "actor", "object", "target", "amount", "text", "detail"),
            "tick", Set.of("number", "now_ms", "seed", "epoch"));

    private static final String UNUSED_NAME = "no such name";
    private static final int MAX_PLACES_NAMED = 3;

    /** @param isRequired whether an INSERT fails unless it gives the column a value */
    record Column(String table, String name, boolean isRequired) {}

    private AddedColumns() {}

    static List<Finding> find(Connection connection) throws SQLException {
        List<Column> added = added(connection);
        Set<String> absent = absentModules(connection).keySet();
        List<Source> sources = added.isEmpty()
                ? List.of()
                : BuiltInSql.sources().stream()
                        .filter(source -> !absent.contains(source.module()))
                        .toList();
        List<Finding> found = new ArrayList<>();
        for (Column column : added) {
            Map<String, Has> relations = relations(connection, column);
            List<String> anyName = brokenBy(UNUSED_NAME, false, relations, sources);
            List<String> ownName = brokenBy(column.name(), false, relations, sources);
            List<String> inserts = column.isRequired() ? brokenBy(column.name(), true, relations, sources) : List.of();
            if (!anyName.isEmpty()) {
                found.add(finding(column, "%s needs just the table's own columns. Put it in a component", anyName));
            } else if (!ownName.isEmpty()) {
                found.add(finding(column, "that name means something else in %s. Give it another name", ownName));
            } else if (!inserts.isEmpty()) {
                found.add(finding(column, "it is NOT NULL, and gets no value in %s. Give it a default", inserts));
            }
        }
        return found;
    }

    static List<Column> added(Connection connection) throws SQLException {
        Set<String> operatorsOwn = new HashSet<>();
        for (Manifest absent : absentModules(connection).values()) {
            operatorsOwn.addAll(absent.tables());
            absent.components().keySet().forEach(component -> operatorsOwn.add(component + "_components"));
        }
        return Sql.list(connection, COLUMNS, row -> new Column(row.getString(1), row.getString(2), row.getBoolean(3)))
                .stream()
                .filter(column -> BuiltInSql.columns().containsKey(column.table())
                        && !operatorsOwn.contains(column.table())
                        && !BuiltInSql.columns().get(column.table()).contains(column.name()))
                .toList();
    }

    /** The built-in modules that are not installed. Their SQL never runs, and their names are free. */
    private static Map<String, Manifest> absentModules(Connection connection) throws SQLException {
        Map<String, Manifest> absent = new HashMap<>(BuiltInModules.load().manifests());
        Map<String, ModulePlan.Stored> stored = ModulePlan.stored(connection, true);
        absent.entrySet()
                .removeIf(module -> !module.getValue().optIn()
                        || (stored.containsKey(module.getKey())
                                && stored.get(module.getKey()).isInstalled()));
        return absent;
    }

    /** The column need not exist yet. */
    static Map<String, Has> relations(Connection connection, Column column) throws SQLException {
        Map<String, Has> relations = new HashMap<>();
        GIVEN.forEach((name, columns) -> relations.put(name, new Has(columns.contains(column.name()), false)));
        Sql.list(
                        connection,
                        RELATIONS,
                        row -> Map.entry(row.getString(1), row.getBoolean(2) ? Has.ADDED : Has.ORIGINAL),
                        column.table(),
                        column.name())
                .forEach(entry -> relations.merge(entry.getKey(), entry.getValue(), Has::and));
        return relations;
    }

    private static List<String> brokenBy(
            String column, boolean isRequired, Map<String, Has> relations, List<Source> sources) {
        List<String> places = new ArrayList<>();
        for (Source source : sources) {
            NameResolver.firstBroken(source.sql(), column, isRequired, relations)
                    .ifPresent(line -> places.add(source.name() + (source.hasLines() ? ":" + line : "")));
        }
        return places.stream().distinct().toList();
    }

    private static Finding finding(Column column, String detail, List<String> places) {
        int shown = Math.min(places.size(), MAX_PLACES_NAMED);
        String named = String.join(", ", places.subList(0, shown))
                + (shown < places.size() ? " and " + (places.size() - shown) + " more" : "");
        return new Finding(
                "column that breaks built-in SQL", column.table() + "." + column.name(), detail.formatted(named));
    }
}

package rowan.content;

import static rowan.content.SqlTree.at;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Rowan's own SQL, as this build has it. */
final class BuiltInSql {
    /** @param hasLines false for a query from a YAML file, whose lines are not the file's */
    record Source(String name, boolean hasLines, List<SqlTree> sql) {}

    private BuiltInSql() {}

    /** The names of the columns that the engine's migrations give each table. */
    static Map<String, Set<String>> columns() {
        Map<String, Set<String>> tables = new HashMap<>();
        for (MigrationFile file : MigrationFolder.engine()) {
            if (file.version() != null) {
                SqlTree.split(SqlTree.parse(file.text()), ";").forEach(statement -> addColumns(statement, tables));
            }
        }
        return tables;
    }

    /** The systems and other queries, then the engine's functions and views. */
    static List<Source> sources() {
        List<Source> sources = MigrationFolder.onClasspath(
                "rowan/nouns/find.sql", file -> resources(file.resolve("../..").normalize()));
        for (MigrationFile file : MigrationFolder.engine()) {
            if (file.version() == null) {
                sources.add(new Source(file.name(), true, SqlTree.parse(file.text())));
            }
        }
        return sources;
    }

    private static void addColumns(List<SqlTree> statement, Map<String, Set<String>> tables) {
        int name = SqlTree.find(statement, 0, "table") + 1;
        if (!at(statement, 0).is("create", "alter") || name > 3 || name >= statement.size()) {
            return;
        }
        Set<String> columns = tables.computeIfAbsent(at(statement, name).text(), table -> new HashSet<>());
        for (List<SqlTree> column : SqlTree.split(at(statement, name + 1).children(), ",")) {
            if (at(column, 0).is("like")) {
                columns.addAll(tables.getOrDefault(at(column, 1).text(), Set.of()));
            }
            columns.add(at(column, 0).text());
        }
        for (int i = name; i < statement.size(); i++) {
            if (statement.get(i).is("add", "column", "to")) {
                columns.add(at(statement, i + 1).text());
            }
        }
    }

    private static List<Source> resources(Path root) throws IOException {
        List<Source> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted().toList()) {
                String name = root.relativize(file).toString().replace('\\', '/');
                if (name.endsWith(".sql")) {
                    sources.add(new Source(name, true, SqlTree.parse(Files.readString(file))));
                } else if (name.endsWith(".yaml")) {
                    queriesIn(YAMLMapper.shared().readTree(Files.readString(file)))
                            .forEach(query -> sources.add(new Source(name, false, SqlTree.parse(query))));
                }
            }
        }
        return sources;
    }

    private static Stream<String> queriesIn(JsonNode node) {
        return node.isString()
                ? Stream.of(node.asString()).filter(text -> text.matches("(?s)\\s*(SELECT|WITH)\\s.*"))
                : node.valueStream().flatMap(BuiltInSql::queriesIn);
    }
}

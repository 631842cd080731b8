package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import rowan.Problem;
import rowan.rules.Resources;

/** Finds what a world has from lines that are gone, by building the files in an empty database as well. */
final class Leftovers {
    private static final String KIND = "no longer in its file";

    /** @param component empty for the key itself */
    private record Said(String key, String component) {}

    private record Source(Said said, String file, boolean isRepeatable) {}

    private Leftovers() {}

    static List<Finding> find(Connection rehearsed, ScratchSpace space, World world, List<MigrationFile> files)
            throws SQLException {
        List<Source> kept = read(rehearsed).stream().filter(Source::isRepeatable).toList();
        List<Finding> findings = new ArrayList<>();
        if (kept.isEmpty()) {
            return findings;
        }
        try (Connection empty = space.open()) {
            Migrations migrations = new Migrations(empty, warning -> {});
            migrations.applyRowansOwn(Optional.of(world));
            List<MigrationFile> ran = migrations.stage(Layer.OPERATOR, files);
            Rows.execute(empty, "ANALYZE");
            Set<Said> stillSaid = read(empty).stream().map(Source::said).collect(Collectors.toSet());
            Set<String> wholeKeys = new HashSet<>();
            for (Source source : kept) {
                Said said = source.said();
                if (stillSaid.contains(said) || wholeKeys.contains(said.key())) {
                    continue;
                }
                if (said.component().isEmpty()) {
                    wholeKeys.add(said.key());
                    findings.add(new Finding(
                            KIND, said.key(), source.file() + " has stopped defining it; world.remove removes it"));
                } else if (isAttached(rehearsed, said)) {
                    findings.add(new Finding(
                            KIND,
                            said.key(),
                            "%s has stopped attaching %s; world.detach detaches it"
                                    .formatted(source.file(), said.component())));
                }
            }
            migrations.checkDeferred(ran);
        } catch (Problem e) {
            findings.add(new Finding("would fail on an empty database", String.valueOf(e.getMessage()), ""));
        }
        return findings;
    }

    private static boolean isAttached(Connection connection, Said said) throws SQLException {
        return Rows.column(connection, "SELECT engine.authored(?, ?) IS NOT NULL", said.key(), said.component())
                .contains("t");
    }

    private static List<Source> read(Connection connection) throws SQLException {
        return Rows.list(
                connection,
                Resources.read("rowan/content/statements.sql"),
                row -> new Source(new Said(row.getString(1), row.getString(2)), row.getString(3), row.getBoolean(4)));
    }
}

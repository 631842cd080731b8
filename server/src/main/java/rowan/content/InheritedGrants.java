package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.SqlErrors;
import rowan.database.SqlSplitter;
import rowan.database.SqlStatement;
import rowan.rules.Resources;

/** Revokes the grants that a world made by 0.1.0 took from default privileges, unless its content also gives them. */
final class InheritedGrants {
    private static final Logger LOG = LoggerFactory.getLogger(InheritedGrants.class);
    private static final String INHERITED = Resources.read("rowan/content/inherited_grants.sql");
    private static final Pattern GRANTING = Pattern.compile("(?i)\\b(GRANT|REVOKE)\\b");
    private static final String CONTENT = """
            SELECT text FROM migrations.texts WHERE layer = 'operator' AND shapes_schema ORDER BY position""";
    private static final String HASH_READERS = """
            SELECT DISTINCT coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC')
            FROM pg_class, aclexplode(relacl)
            WHERE oid = to_regclass('accounts') AND privilege_type = 'SELECT' AND grantee <> relowner""";

    private record Grant(String role, String revoke, String key) {}

    private InheritedGrants() {}

    static void revoke(Connection connection) throws SQLException {
        Sql.execute(connection, "SET LOCAL search_path = public; SET LOCAL jit = off");
        List<Grant> inherited = find(connection);
        if (!inherited.isEmpty()) {
            Set<String> wanted = givenByContent(connection, inherited);
            List<Grant> unwanted = inherited.stream()
                    .filter(grant -> !wanted.contains(grant.key()))
                    .toList();
            revoke(connection, unwanted);
            unwanted.stream()
                    .collect(Collectors.groupingBy(Grant::role, Collectors.counting()))
                    .forEach((role, count) -> LOG.warn(
                            "Revoked {} privileges that {} had on the world by default privileges."
                                    + " If it needs some, GRANT them in a content file",
                            count,
                            role));
        }
        for (String role : Sql.column(connection, HASH_READERS)) {
            LOG.warn("{} may read password hashes. If that is not meant: REVOKE ALL ON accounts FROM {}", role, role);
        }
    }

    /** Revokes them all, runs content's grants again to see which come back, and undoes both. */
    private static Set<String> givenByContent(Connection connection, List<Grant> inherited) throws SQLException {
        Savepoint before = connection.setSavepoint();
        revoke(connection, inherited);
        for (String text : Sql.column(connection, CONTENT)) {
            for (SqlStatement statement : SqlSplitter.split(text)) {
                if (grants(statement)) {
                    attempt(connection, statement);
                }
            }
        }
        Set<String> keys = find(connection).stream().map(Grant::key).collect(Collectors.toSet());
        connection.rollback(before);
        return keys;
    }

    private static boolean grants(SqlStatement statement) {
        return statement.startsWith("GRANT")
                || statement.startsWith("REVOKE")
                || (statement.startsWith("DO")
                        && GRANTING.matcher(statement.text()).find());
    }

    private static void attempt(Connection connection, SqlStatement statement) throws SQLException {
        Savepoint before = connection.setSavepoint();
        try {
            Sql.execute(connection, statement.text());
        } catch (SQLException e) {
            LOG.warn("A grant in your content no longer runs, and is passed over: {}", SqlErrors.describe(e));
            connection.rollback(before);
        }
        connection.releaseSavepoint(before);
    }

    private static List<Grant> find(Connection connection) throws SQLException {
        return Sql.list(connection, INHERITED, row -> new Grant(row.getString(1), row.getString(2), row.getString(3)));
    }

    private static void revoke(Connection connection, List<Grant> grants) throws SQLException {
        for (Grant grant : grants) {
            Sql.execute(connection, grant.revoke());
        }
    }
}

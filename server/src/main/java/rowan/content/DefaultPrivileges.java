package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import rowan.database.SqlStatement;
import rowan.rules.Resources;

/**
 * Keeps the user's {@code ALTER DEFAULT PRIVILEGES} from applying to what Rowan makes. They are removed and put back
 * within one transaction, so no other session sees them gone, and a rollback puts them back too.
 */
public final class DefaultPrivileges {
    private static final String DEFAULTS = Resources.read("rowan/content/default_privileges.sql");
    private static final Pattern CHANGES_DEFAULTS = Pattern.compile("(?i)\\bALTER\\s+DEFAULT\\s+PRIVILEGES\\b");

    /** Runs SQL. */
    public interface Step {
        void run() throws SQLException;
    }

    private record Default(String revoke, String grant) {}

    private final Connection connection;
    private List<Default> suspended = List.of();

    private DefaultPrivileges(Connection connection) {
        this.connection = connection;
    }

    /** The caller must {@link #resume} before it commits. */
    public static DefaultPrivileges suspend(Connection connection) throws SQLException {
        DefaultPrivileges defaults = new DefaultPrivileges(connection);
        defaults.revoke();
        return defaults;
    }

    static void executeWithout(Connection connection, String sql) throws SQLException {
        DefaultPrivileges defaults = suspend(connection);
        Sql.execute(connection, sql);
        defaults.resume();
    }

    public void resume() throws SQLException {
        for (Default privilege : suspended) {
            Sql.execute(connection, privilege.grant());
        }
    }

    /** Runs a statement of a migration. One that changes the defaults must see them, or resuming would undo it. */
    public void run(SqlStatement statement, Step step) throws SQLException {
        if (CHANGES_DEFAULTS.matcher(statement.text()).find()) {
            resume();
            step.run();
            revoke();
        } else {
            step.run();
        }
    }

    private void revoke() throws SQLException {
        suspended = Sql.list(connection, DEFAULTS, row -> new Default(row.getString(1), row.getString(2)));
        for (Default privilege : suspended) {
            Sql.execute(connection, privilege.revoke());
        }
    }
}

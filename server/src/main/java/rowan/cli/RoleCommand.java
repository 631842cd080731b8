package rowan.cli;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rowan.Problem;
import rowan.database.Database;
import rowan.database.SqlErrors;

@Command(name = "role", description = "Sets the role of a character.")
@SuppressWarnings("NullAway.Init")
final class RoleCommand implements Runnable {
    private static final String UNDEFINED_TABLE = "42P01";
    private static final String SET_ROLE = """
            WITH changed AS (UPDATE accounts SET role = ? WHERE lower(name COLLATE "C") = lower(? COLLATE "C")
                             RETURNING name, role),
            audited AS (
                INSERT INTO staff_audit (staff, verb, arguments)
                SELECT 'the operator', 'grant', name || ' ' || role FROM changed
            )
            SELECT name FROM changed""";

    enum Role {
        PLAYER,
        BUILDER,
        MODERATOR,
        ADMIN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOptions databaseOptions;

    /** Accepted so that one set of flags serves every command. */
    @Mixin
    @SuppressWarnings("unused")
    private ContentOptions contentOptions;

    @Parameters(index = "0", paramLabel = "NAME", description = "The character's name, in any case.")
    private String name;

    @Parameters(index = "1", paramLabel = "ROLE", description = "player, builder, moderator or admin.")
    private Role role;

    @Override
    public void run() {
        try (Database database = databaseOptions.openForCommand();
                Connection connection = database.address().connect();
                PreparedStatement update = connection.prepareStatement(SET_ROLE)) {
            update.setString(1, role.toString());
            update.setString(2, name);
            ResultSet account = update.executeQuery();
            if (!account.next()) {
                throw new Problem("No account is named " + name + ". Sign up in the game first, then set the role.");
            }
            spec.commandLine().getOut().println(account.getString("name") + " now has the role " + role + ".");
        } catch (SQLException e) {
            throw new Problem(
                    UNDEFINED_TABLE.equals(e.getSQLState())
                            ? "No account is named " + name + ": this database has no world yet. Check --data or --db."
                            : "Cannot set the role: " + SqlErrors.describe(e),
                    e);
        }
    }
}

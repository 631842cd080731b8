package rowan.content;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import rowan.Problem;

/** Builds a new world as a first start does, but within the caller's transaction. */
public final class Rebuild {
    private final Connection connection;
    private final MigrationRun run;
    private final BundledWorld world;
    private final Content operators;

    private interface Stage {
        List<MigrationFile> run() throws SQLException;
    }

    /** Reads the files, and the database's choice of bundled world if none is wanted. */
    public Rebuild(
            Connection connection, Optional<BundledWorld> wanted, Optional<Path> content, Consumer<String> warnings)
            throws SQLException {
        this.connection = connection;
        run = new MigrationRun(connection, warnings);
        world = MigrationRun.worldOf(connection)
                .filter(chosen -> wanted.map(chosen::answersTo).orElse(true))
                .or(() -> wanted)
                .orElseThrow();
        operators = Content.read(content);
    }

    public void upgradeEngine() throws SQLException {
        stage(run::stageEngine);
    }

    /** For a database that holds no world. */
    public void applyAll() throws SQLException {
        run.chooseWorld(Optional.of(world));
        upgradeEngine();
        stage(() -> run.stageBundledWorld(world));
        stage(() -> run.stageContent(operators));
        run.markFinished();
    }

    private void stage(Stage stage) throws SQLException {
        try {
            run.checkDeferred(stage.run());
        } catch (Problem e) {
            throw new Problem(e.getMessage() + "\nNothing was changed.", e);
        }
        // Leaves the session as a commit would.
        Sql.execute(connection, """
                SET CONSTRAINTS ALL DEFERRED; SET LOCAL search_path = public;
                SELECT set_config('rowan.layer', '', true), set_config('rowan.file', '', true)""");
    }
}

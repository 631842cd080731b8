package rowan.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.FileErrors;
import rowan.database.SqlErrors;

/** New worlds for tests, built from the content files. Each kind is built once, and copied for each test. */
public final class ScratchWorlds implements AutoCloseable {
    /** Fixed, so that random results are the same in every run. */
    public static final String FIX_SEED = "UPDATE engine.clock SET seed = 1";

    private final Map<Recipe, String> templates = new HashMap<>();
    private final Set<Recipe> failed = new HashSet<>();
    private final Content content;
    private final BundledWorld gamesWorld;
    private final ScratchSpace space;

    /** @param module the only part of the content to apply, with what it depends on; empty for all of it */
    private record Recipe(BundledWorld world, Optional<String> module) {}

    /**
     * Reads the content. Of the live world it reads only which bundled world it has.
     *
     * @param scratchServer where to make the databases; empty for beside the live world
     * @param world empty for the live world's, or else the starter world
     */
    public ScratchWorlds(
            Optional<DatabaseAddress> live,
            Optional<DatabaseAddress> scratchServer,
            Optional<BundledWorld> world,
            Optional<Path> folder) {
        content = Content.read(folder);
        gamesWorld = world.or(() -> live.flatMap(ScratchWorlds::worldOf)).orElse(BundledWorld.STARTER);
        space = new ScratchSpace(live, scratchServer);
    }

    /**
     * Runs a test on a world of its own. One in a module's folder gets only that module, and any other the whole game.
     *
     * @param named the bundled world that the test asks for
     */
    public <T> T withWorldFor(Path test, Optional<BundledWorld> named, Function<DatabaseAddress, T> player) {
        Optional<String> module = moduleOf(test);
        Recipe recipe = new Recipe(named.orElse(module.isPresent() ? BundledWorld.NONE : gamesWorld), module);
        try {
            String copy = space.copy(template(test, recipe));
            try {
                return player.apply(space.address(copy));
            } finally {
                space.drop(copy);
            }
        } catch (SQLException e) {
            throw new Problem(test + ": no scratch world could be made: " + SqlErrors.describe(e), e);
        }
    }

    /** True also once Ctrl-C has dropped the worlds. */
    public boolean isClosed() {
        return space.isClosed();
    }

    @Override
    public void close() {
        space.close();
    }

    private String template(Path test, Recipe recipe) throws SQLException {
        if (failed.contains(recipe)) {
            throw new Problem(test + ": its world could not be built, as above.");
        }
        String template = templates.get(recipe);
        if (template == null) {
            template = space.create();
            try (Connection connection = space.connect(template)) {
                MigrationRun run = new MigrationRun(connection, warning -> {});
                run.applyRowansOwn(Optional.of(recipe.world()));
                run.checkDeferred(
                        run.stageContent(recipe.module().map(content::only).orElse(content)));
                run.markFinished();
                Sql.execute(connection, FIX_SEED);
                connection.commit();
            } catch (Problem e) {
                failed.add(recipe);
                throw new Problem(test + ": its world could not be built.\n" + e.getMessage() + hint(recipe), e);
            }
            templates.put(recipe, template);
        }
        return template;
    }

    private static String hint(Recipe recipe) {
        return recipe.module().isEmpty()
                ? ""
                : "\nA module's tests get only that module and those it depends on. If it needs a bundled world, begin"
                        + " the test with 'world: starter'. If it needs your other files, move the test to the"
                        + " content folder's tests.";
    }

    private Optional<String> moduleOf(Path test) {
        try {
            for (Path folder = test.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
                for (GameModule module : content.modules()) {
                    if (Files.isSameFile(folder, Path.of(module.folder()))) {
                        return Optional.of(module.name());
                    }
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new Problem("Cannot read " + test + ": " + FileErrors.describe(e), e);
        }
    }

    private static Optional<BundledWorld> worldOf(DatabaseAddress live) {
        try (Connection connection = live.connect()) {
            return MigrationRun.worldOf(connection);
        } catch (SQLException e) {
            throw new Problem("Cannot read " + live + ": " + SqlErrors.describe(e), e);
        }
    }
}

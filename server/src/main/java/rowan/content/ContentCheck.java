package rowan.content;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.parser.Grammar;
import rowan.rulebook.InstalledModules;
import rowan.rules.Resources;
import rowan.rules.RuleSet;

/** Tries the pending files on a scratch copy of a world, and all files on a new one. The world itself is only read. */
public final class ContentCheck {
    /** What {@code world.warnings} says too. */
    private static final Pattern SAID_BY_VIEWS = Pattern.compile("is defined by both|is overruled by [VR]\\S*__");

    private static final String OWN_VERB_WORDS = """
            SELECT string_to_table(game.lower(split_part(pattern, ' ', 1)), '|')
            FROM verb_components, unnest(patterns) AS pattern""";

    private static final String GIVEN_WORDS = """
            SELECT DISTINCT string_to_table(split_part(pattern, ' ', 1), '|') AS word, verb
            FROM (%s
            ) AS given ORDER BY word""";

    private static final String FAILS_ON_NEW_WORLD = """
            The files pass on this world, but fail on a new one, as they would in 'rowan reset'.
            There all V files run before any R__ file, and nothing has been built in the game: see \
            'rowan content export'.
            To check this world alone, add --live-only.""";

    private static final String IN_ORDER = ") AS found ORDER BY kind, key COLLATE \"C\"";

    /**
     * What a check found.
     *
     * @param files the paths of those that would run
     * @param errors at most one, since a run ends at its first
     * @param isOfLiveWorld false if there was no world, and the files were tried on a new one
     * @param buildsNewWorldToo whether all the files then passed on a new world as well
     */
    public record Report(
            List<String> files,
            List<String> errors,
            List<Finding> warnings,
            List<Finding> changes,
            boolean isOfLiveWorld,
            boolean buildsNewWorldToo) {}

    private record Word(String word, String verb) {}

    private final List<Finding> warnings = new ArrayList<>();
    private Optional<BundledWorld> liveWorld = Optional.empty();

    private ContentCheck() {}

    /**
     * How to check.
     *
     * @param scratchServer where to make the scratch databases; empty for beside the world
     * @param isLiveOnly whether to leave out the second trial, on a new world
     * @param prunes whether to remove what the files have stopped defining, too
     */
    public record Options(Optional<DatabaseAddress> scratchServer, boolean isLiveOnly, boolean prunes) {
        public static final Options USUAL = new Options(Optional.empty(), false, false);
    }

    /**
     * Checks a folder.
     *
     * @param database where the world is or would be; empty if there is no database at all
     * @param world empty for the world chosen before, or else the starter world
     */
    public static Report run(
            Optional<DatabaseAddress> database, Optional<BundledWorld> world, Optional<Path> content, Options options) {
        ContentCheck check = new ContentCheck();
        try (ScratchSpace space = new ScratchSpace(database, options.scratchServer())) {
            Content files = Content.read(content);
            Report report;
            try (Connection scratch = space.open()) {
                if (database.isPresent()) {
                    check.copy(database.get(), scratch);
                }
                report = check.tryOut(scratch, world, files, options.prunes());
            }
            if (report.isOfLiveWorld() && !options.isLiveOnly() && !files.isEmpty()) {
                try (Connection scratch = space.open()) {
                    check.buildAnew(scratch, files);
                }
                return new Report(report.files(), List.of(), report.warnings(), report.changes(), true, true);
            }
            return report;
        } catch (Problem e) {
            List<String> errors = List.of(String.valueOf(e.getMessage()));
            return new Report(List.of(), errors, check.warnings, List.of(), check.liveWorld.isPresent(), false);
        } catch (SQLException e) {
            throw new Problem("The check could not be run: " + SqlErrors.describe(e), e);
        }
    }

    /** A live world may have what the files need only because of the order in which they were written. */
    private void buildAnew(Connection scratch, Content files) throws SQLException {
        MigrationRun run = new MigrationRun(scratch, warning -> {});
        run.applyRowansOwn(liveWorld);
        try {
            run.checkDeferred(run.stageContent(files));
        } catch (Problem e) {
            throw new Problem(e.getMessage() + "\n" + FAILS_ON_NEW_WORLD, e);
        }
    }

    private void copy(DatabaseAddress database, Connection scratch) throws SQLException {
        try (Connection live = Migrations.connect(database)) {
            liveWorld = MigrationRun.worldOf(live);
            if (liveWorld.isPresent()) {
                WorldCopy.copy(live, scratch)
                        .forEach(what -> warnings.add(new Finding("left out of the check", what, "")));
            }
        }
    }

    /** Never commits the operator's files, so that even what they do to roles or other databases is undone. */
    private Report tryOut(Connection scratch, Optional<BundledWorld> world, Content files, boolean prunes)
            throws SQLException {
        MigrationRun run = new MigrationRun(scratch, this::noteWhileRunning);
        if (prunes) {
            run.prune(key -> {});
        }
        run.applyRowansOwn(world);
        snapshot(scratch, "earlier_definitions");
        List<MigrationFile> ran = run.stageContent(files);
        run.checkDeferred(ran);
        Sql.execute(scratch, "SET search_path = public");
        snapshot(scratch, "later_definitions");
        List<Finding> changes = findings(scratch, Resources.read("rowan/content/changes.sql"));

        InstalledModules modules = run.modules();
        Set<String> taken = modules.names();
        warnings.addAll(run.conflicts().all());
        warnings.addAll(findings(scratch, "TABLE world.warnings"));
        warnings.addAll(Sql.list(scratch, "SELECT 'broken system', * FROM world.broken_systems()", Finding::read));
        for (String verb : Sql.column(
                scratch, "SELECT name FROM verb_components WHERE replaces IS DISTINCT FROM name ORDER BY name")) {
            if (taken.contains(verb)) {
                warnings.add(new Finding("ignored verb", verb, "Rowan has an action or event of that name"));
            }
        }
        warnOfHiddenWords(scratch, modules.with(List.of(), List.of()));
        List<String> paths = ran.stream().map(MigrationFile::path).toList();
        return new Report(paths, List.of(), warnings, changes, liveWorld.isPresent(), false);
    }

    /** A word from a module's {@code verbs_from} cannot be typed if it is a verb's word, or abbreviates one. */
    private void warnOfHiddenWords(Connection scratch, List<RuleSet> sets) throws SQLException {
        Grammar builtIn = new Grammar(Conflicts.verbsOf(sets), List.of());
        List<String> ownVerbWords = Sql.column(scratch, OWN_VERB_WORDS);
        for (RuleSet set : sets) {
            if (set.verbsFrom().isEmpty()) {
                continue;
            }
            for (Word given : Sql.list(
                    scratch,
                    GIVEN_WORDS.formatted(set.verbsFrom()),
                    row -> new Word(row.getString("word"), row.getString("verb")))) {
                String word = given.word();
                Optional<String> hiddenBy = ownVerbWords.contains(word) ? Optional.of(word) : builtIn.complete(word);
                hiddenBy.ifPresent(command -> warnings.add(new Finding(
                        "hidden " + given.verb(),
                        word,
                        "that word is the command `" + command + "`; give the " + given.verb() + " another name")));
            }
        }
    }

    private void noteWhileRunning(String warning) {
        if (!SAID_BY_VIEWS.matcher(warning).find()) {
            warnings.add(new Finding("while running", warning, ""));
        }
    }

    private static void snapshot(Connection scratch, String table) throws SQLException {
        Sql.execute(scratch, "ANALYZE");
        Sql.execute(scratch, "CREATE TEMP TABLE " + table + " AS " + Resources.read("rowan/content/definitions.sql"));
    }

    private static List<Finding> findings(Connection scratch, String query) throws SQLException {
        return Sql.list(scratch, "SELECT * FROM (" + query + IN_ORDER, Finding::read);
    }
}

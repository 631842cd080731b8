package rowan.transcript;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;
import rowan.Problem;
import rowan.content.Sql;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.database.SqlStatement;
import rowan.logging.LogCapture;
import rowan.protocol.Client;
import rowan.rules.Resources;
import rowan.tick.Timings;

/** Plays the steps of one transcript, and writes it out again with what really happened. */
public final class TranscriptRunner {
    private static final int MAX_WAIT_SECONDS = 3_600;
    private static final int MAX_LOGINS = 100;
    private static final int SCREEN_WIDTH = 80;
    private static final String START_ROOM = Resources.read("rowan/transcript/start_room.sql");

    private final Transcript transcript;
    private final Connection connection;
    private final SteppedGame game;
    private final LogCapture log;
    private final String newestRoomBefore;
    private final Map<String, SteppedPlayer> connected = new HashMap<>();
    private final Map<SteppedPlayer, String> everyConnection = new LinkedHashMap<>();
    private final List<String> played = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /**
     * The result of playing a transcript.
     *
     * @param lines the transcript as it would have to be written to pass
     * @param warnings what the server would have logged, each with the file and line of its step
     */
    public record Played(List<String> lines, List<String> warnings) {}

    private TranscriptRunner(Transcript transcript, Connection connection, SteppedGame game, LogCapture log)
            throws SQLException {
        this.transcript = transcript;
        this.connection = connection;
        this.game = game;
        this.log = log;
        this.newestRoomBefore = Sql.column(connection, "SELECT max(entity_id) FROM room_components")
                .get(0);
    }

    /**
     * Plays on a database that is the transcript's alone.
     *
     * @param setup SQL to run before the first step
     * @param usesCaches false to play with nothing cached and no preconditions
     * @throws Problem with the line of the step that could not be played, or in which a rule failed
     */
    public static Played play(Transcript transcript, DatabaseAddress database, List<String> setup, boolean usesCaches) {
        Properties properties = new Properties();
        // Sends a step's statements as written, so that an error's position counts from their start.
        properties.setProperty("preferQueryMode", "extendedForPrepared");
        Duration timeout = SteppedGame.STATEMENT_TIMEOUT;
        // A new connection's first ticks are always slow, so warnings of that are ignored.
        // The interrupt ends the tick's wait for a database that has gone, which is otherwise endless.
        try (LogCapture log = LogCapture.ofThisThread(Timings.class, Thread.currentThread()::interrupt);
                Connection connection = database.connect(properties)) {
            Sql.execute(connection, "SET jit = off; SET statement_timeout = " + timeout.toMillis());
            for (String sql : setup) {
                Sql.execute(connection, sql);
            }
            try (SteppedGame game = new SteppedGame(database, database, timeout)) {
                if (!usesCaches) {
                    game.disableCaches();
                }
                return new TranscriptRunner(transcript, connection, game, log).play();
            }
        } catch (SQLException e) {
            throw new Problem(transcript.at(1) + "its world could not be prepared: " + SqlErrors.describe(e), e);
        }
    }

    private Played play() {
        List<Step> steps = transcript.steps();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            played.addAll(
                    step.text().isEmpty() ? List.of("") : step.text().lines().toList());
            try {
                play(step, i + 1 < steps.size() && steps.get(i + 1).sharesTick());
            } catch (SQLException e) {
                int line = new SqlStatement(step.argument(0), step.line(), List.of(), "").lineOf(e);
                throw new Problem(transcript.at(line) + SqlErrors.describe(e), e);
            } catch (Problem e) {
                throw new Problem(transcript.at(step.line()) + e.getMessage(), e);
            } finally {
                readLog(step);
            }
        }
        return new Played(played, warnings);
    }

    /** An error fails the test even if no player saw it, and even if the transcript expects "Something went wrong". */
    private void readLog(Step step) {
        log.takeWarnings().forEach(warning -> warnings.add(transcript.at(step.line()) + "warning: " + warning));
        log.firstError().ifPresent(error -> {
            Thread.interrupted();
            throw new Problem(transcript.at(step.line()) + error);
        });
    }

    private void play(Step step, boolean nextSharesTick) throws SQLException {
        switch (step.kind()) {
            case COMMENT, WORLD -> {}
            case SQL -> {
                Sql.execute(connection, step.argument(0));
                requireNoTransaction();
                game.reloadRules();
            }
            case QUERY -> query(step.argument(0));
            case REFUSED -> expectRefusal(step.argument(0));
            default -> {
                act(step);
                if (!nextSharesTick) {
                    game.settle();
                    everyConnection.forEach((player, name) -> player.read().forEach(line -> show(name + "|", line)));
                }
            }
        }
    }

    private void act(Step step) throws SQLException {
        switch (step.kind()) {
            case PLAYERS -> {
                for (String name : step.argument(0).split("[, ]+", 0)) {
                    game.skipCreation(name);
                    logIn(name);
                }
                game.settle();
                everyConnection.keySet().forEach(SteppedPlayer::read);
            }
            case RESTART -> {
                game.restart();
                connected.clear();
            }
            case WAIT -> waitFor(Integer.parseInt(step.argument(0)));
            case TYPE -> playerOf(step).type(step.argument(1));
            case LOG_IN -> logIn(step.argument(0));
            case LOG_IN_WITH_DATA -> logIn(step.argument(0)).takeData();
            case DROP_LINK -> {
                playerOf(step).dropLink();
                connected.remove(step.argument(0));
            }
            case SEND -> playerOf(step).session().data(step.argument(1), step.argument(2));
            case TAKE_DATA -> playerOf(step).takeData();
            case SHOW_PROMPTS -> playerOf(step).showPrompts();
            case USE_SCREEN_READER -> playerOf(step).session().clientChanged(new Client(SCREEN_WIDTH, 0, true, false));
            case SET_HEIGHT ->
                playerOf(step)
                        .session()
                        .clientChanged(new Client(SCREEN_WIDTH, Integer.parseInt(step.argument(1)), false, false));
            default -> throw new IllegalArgumentException("not an action: " + step);
        }
    }

    private void query(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.setMaxRows(Transcript.MAX_LINES);
            try (ResultSet rows = statement.executeQuery(sql)) {
                while (rows.next()) {
                    show("=", String.valueOf(rows.getString(1)));
                }
            }
        }
        requireNoTransaction();
    }

    private void expectRefusal(String sql) throws SQLException {
        try {
            Sql.execute(connection, sql);
        } catch (SQLException e) {
            show("=", String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            Sql.execute(connection, "ROLLBACK");
            return;
        }
        throw new Problem("this SQL was expected to fail, but it ran.");
    }

    /** The game would not see what it had done, and would wait for its locks. */
    private void requireNoTransaction() throws SQLException {
        if (connection.unwrap(BaseConnection.class).getTransactionState() != TransactionState.IDLE) {
            throw new Problem("this step leaves a transaction open. End it with COMMIT.");
        }
    }

    private void waitFor(int seconds) {
        if (seconds > MAX_WAIT_SECONDS) {
            throw new Problem("a wait lasts at most " + MAX_WAIT_SECONDS + " s.");
        }
        for (int i = 0; i < seconds && log.firstError().isEmpty(); i++) {
            game.pass(Duration.ofSeconds(1));
        }
    }

    private SteppedPlayer logIn(String name) throws SQLException {
        if (everyConnection.size() == MAX_LOGINS) {
            throw new Problem("a transcript has at most " + MAX_LOGINS + " logins.");
        }
        if (everyConnection.isEmpty() && transcript.world().isEmpty()) {
            Sql.column(connection, START_ROOM, newestRoomBefore);
        }
        SteppedPlayer player = new SteppedPlayer(game);
        game.logIn(name, player);
        connected.put(name, player);
        everyConnection.put(player, name);
        return player;
    }

    private SteppedPlayer playerOf(Step step) {
        String name = step.argument(0);
        SteppedPlayer player = connected.get(name);
        if (player == null) {
            throw new Problem("%s is not logged in. Put 'players: %<s' or '%<s logs in' before this.".formatted(name));
        }
        return player;
    }

    private void show(String lead, String text) {
        for (String line : text.split("\r\n?|\n", -1)) {
            played.add(("    " + lead + " " + line).stripTrailing());
        }
        if (played.size() > Transcript.MAX_LINES) {
            throw new Problem("with this step's output, the transcript has over " + Transcript.MAX_LINES + " lines.");
        }
    }
}

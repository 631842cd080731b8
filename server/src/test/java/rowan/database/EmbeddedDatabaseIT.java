package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.PackagedRowan;
import rowan.testing.PackagedRowan.Result;
import rowan.testing.Tools;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It relies on Unix signals and file modes")
class EmbeddedDatabaseIT {
    private static Path home;
    private static DataFolder data;

    /** The folder that the tests share has survived a kill while unpacking and another during initdb. */
    @BeforeAll
    static void killTheFirstStartsThenRaceThreeCommands(@TempDir Path temporary) throws IOException {
        home = Files.createDirectory(temporary.toRealPath().resolve("ann's world"));
        Files.setPosixFilePermissions(temporary, PosixFilePermissions.fromString("rwxr-xr-x"));
        data = DataFolder.create(home.resolve("data"));
        for (String sign : List.of("share", "PG_VERSION")) {
            PackagedRowan first = PackagedRowan.start(home, Map.of(), "db-url");
            eventually(() -> scratches().stream().anyMatch(path -> Files.exists(path.resolve(sign))));
            first.kill();
        }
        String sql = "SELECT count(*) > 0 AS built FROM room_components";
        Stream.generate(() -> PackagedRowan.start(home, Map.of(), "sql", "--format", "csv", "-c", sql))
                .limit(3)
                .toList()
                .forEach(command -> assertThat(succeeded(command.finish(""))).isEqualTo("built\nt\n"));
    }

    @AfterEach
    void theLastToLeaveStopsPostgres() {
        assertThat(Postmaster.pidFile(data.cluster())).doesNotExist();
    }

    @Test
    void itIsDurablePrivateAndOnLoopback() throws Exception {
        try (Database database = EmbeddedDatabase.openForServer(data.root())) {
            assertThat(value(database, """
                    SELECT string_agg(setting, ' ' ORDER BY name) FROM pg_settings
                    WHERE name IN ('fsync', 'listen_addresses', 'synchronous_commit', 'unix_socket_directories')""")).isEqualTo("on 127.0.0.1 on ");
            Properties guess = new Properties();
            guess.setProperty("password", "rowan");
            assertThatThrownBy(() -> database.address().connect(guess)).hasMessageContaining("authentication failed");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.password())))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aSecondServerIsRefusedWhileCommandsAttach() throws SQLException {
        try (Database server = EmbeddedDatabase.openForServer(data.root())) {
            assertThatThrownBy(() -> EmbeddedDatabase.openForServer(data.root()))
                    .hasMessageContaining("Another Rowan server");
            EmbeddedDatabase.openForCommand(data.root()).close();
            assertThat(PackagedRowan.run(home, "db-url"))
                    .isEqualTo(new Result(0, server.address().psqlUrl() + "\n", ""));
            assertThat(value(server, "SELECT 1")).isEqualTo("1");
        }
    }

    @Test
    void psqlAcceptsTheUrl() throws Exception {
        String psql = Tools.require("psql").toString();
        try (Database database = EmbeddedDatabase.openForCommand(data.root())) {
            Process client = new ProcessBuilder(
                            psql, "-XAtc", "SELECT 6 * 7", database.address().psqlUrl())
                    .start();
            assertThat(client.getInputStream()).hasContent("42\n");
        }
    }

    @Test
    void standardInputAndOutputAreUtf8InAnyLocale() {
        PackagedRowan sql = PackagedRowan.start(home, Map.of("LC_ALL", "C"), "sql", "--format", "csv");
        assertThat(succeeded(sql.finish("SELECT upper('é天') a"))).isEqualTo("a\nÉ天\n");
    }

    @Test
    void theWatchdogStopsPostgresAfterItsOwnerIsKilled() {
        hold().kill();
        eventually(() -> !Files.exists(Postmaster.pidFile(data.cluster())));
    }

    @Test
    void anOldWatchdogSparesANewServer() throws Exception {
        PackagedRowan old = hold();
        ProcessHandle watchdog = old.process().children().findFirst().orElseThrow();
        try (Database server = EmbeddedDatabase.openForServer(data.root());
                Connection connection = server.address().connect()) {
            old.kill();
            eventually(() -> hasEnded(watchdog));
            assertThat(connection.isValid(0)).isTrue();
        }
    }

    @Test
    void commitsSurviveAKillOfEverythingEvenIfThePidIsReused() throws Exception {
        PackagedRowan owner = hold();
        succeeded(PackagedRowan.run(home, "sql", "-c", "CREATE TABLE kept AS SELECT 7 n"));
        long pid = Postmaster.find(data.cluster()).orElseThrow().pid();
        owner.process().children().forEach(ProcessHandle::destroyForcibly);
        ProcessHandle.of(pid).orElseThrow().destroyForcibly();
        owner.kill();
        Path pidFile = Postmaster.pidFile(data.cluster());
        String living = String.valueOf(ProcessHandle.current().pid());
        Files.writeString(pidFile, Files.readString(pidFile).replaceFirst("\\d+", living));
        try (Database database = EmbeddedDatabase.openForServer(data.root())) {
            assertThat(value(database, "SELECT n FROM kept")).isEqualTo("7");
        }
        assertThat(scratches()).isEmpty();
    }

    @Test
    void thePortIsKeptUnlessItIsTaken() throws Exception {
        int port = portOfOneStart();
        assertThat(portOfOneStart()).isEqualTo(port);
        try (ServerSocket squatter = new ServerSocket(port, 1, InetAddress.getByName("127.0.0.1"))) {
            assertThat(portOfOneStart()).isNotEqualTo(squatter.getLocalPort());
        }
    }

    @Test
    void aFailedStartQuotesTheCauseFromTheLog() throws IOException {
        Path logins = data.cluster().resolve("pg_hba.conf");
        String sound = Files.readString(logins);
        Files.writeString(logins, "nonsense\n");
        try {
            assertThatThrownBy(() -> EmbeddedDatabase.openForCommand(data.root()))
                    .hasMessageContainingAll("did not start", "invalid connection type \"nonsense\"");
        } finally {
            Files.writeString(logins, sound);
        }
    }

    @Test
    void dbUrlSaysWhenNothingAnswers() {
        Result result = PackagedRowan.run(home, "db-url");
        assertThat(succeeded(result)).startsWith("postgresql://rowan:");
        assertThat(result.err()).contains("No server is running");
    }

    private static int portOfOneStart() throws SQLException {
        try (Database database = EmbeddedDatabase.openForCommand(data.root())) {
            return Integer.parseInt(value(database, "SHOW port"));
        }
    }

    private static PackagedRowan hold() {
        PackagedRowan holder = PackagedRowan.start(home, Map.of(), "db-url", "--hold");
        holder.awaitOutput(Pattern.compile("postgresql://"));
        return holder;
    }

    /** An orphan that nobody reaps stays alive to Java, but has no command line. */
    private static boolean hasEnded(ProcessHandle process) {
        return !process.isAlive() || process.info().commandLine().isEmpty();
    }

    private static List<Path> scratches() throws IOException {
        try (Stream<Path> files = Files.list(data.root())) {
            return files.filter(path -> path.toString().contains("unfinished")).toList();
        }
    }

    private static String succeeded(Result result) {
        assertThat(result.exit()).as(result.err()).isZero();
        return result.out();
    }

    private static void eventually(Callable<Boolean> condition) {
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(10))
                .until(condition);
    }

    private static String value(Database database, String sql) throws SQLException {
        try (Connection connection = database.address().connect();
                ResultSet row = connection.createStatement().executeQuery(sql)) {
            row.next();
            return row.getString(1);
        }
    }
}

package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.PackagedRowan;
import rowan.testing.TestDatabase;

/** Runs commands in this process, and servers in their own. */
abstract class CommandFixture {
    static final String RELEASE_BACKUP = "src/test/resources/releases/0.1.0.backup";

    final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path home;

    /** Checks the exit status, and returns all that was printed. */
    String rowan(TestDatabase database, int status, String... arguments) {
        Map<String, String> all = new HashMap<>(Map.of(
                "ROWAN_DB", database.address().jdbcUrl(),
                "ROWAN_BACKUP_DIR", home.resolve("backups").toString()));
        all.putAll(environment);
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        assertThat(Main.run(all, writer, writer, arguments))
                .as(output::toString)
                .isEqualTo(status);
        return output.toString();
    }

    /** Waits until it is ready. Its backups are as by default. */
    PackagedRowan serve(String... flags) {
        List<String> command = new ArrayList<>(List.of(PackagedRowan.JAVA, "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("serve", "--telnet-port=0", "--http-port=0"));
        command.addAll(List.of(flags));
        PackagedRowan server = PackagedRowan.launch(home, Map.of("ROWAN_BACKUP_EVERY", ""), command);
        server.awaitOutput(Pattern.compile("Ctrl-C stops"));
        return server;
    }

    /** The finished files in the default folder, by name. */
    List<Path> backups() {
        String[] names = home.resolve("backups").toFile().list((folder, name) -> name.endsWith(".backup"));
        return Stream.of(names == null ? new String[0] : names)
                .sorted()
                .map(home.resolve("backups")::resolve)
                .toList();
    }
}

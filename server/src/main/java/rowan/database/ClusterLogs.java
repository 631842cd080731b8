package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** PostgreSQL's logs: one file early in a start, and then a folder once the log collector takes over. */
record ClusterLogs(Path cluster) {
    private static final int TAIL_BYTES = 8_192;
    private static final int TAIL_LINES = 6;

    Path start() {
        return cluster.resolve("start.log");
    }

    Path folder() {
        return cluster.resolve("log");
    }

    /** The last lines of the latest start, which say why it failed. */
    String lastLines() throws IOException {
        String early = tail(start());
        if (!early.contains("redirecting log output")) {
            return early;
        }
        File newest = Stream.of(Objects.requireNonNullElse(folder().toFile().listFiles(), new File[0]))
                .max(Comparator.comparingLong(File::lastModified))
                .orElse(start().toFile());
        return tail(newest.toPath());
    }

    private static String tail(Path log) throws IOException {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(0, Files.size(log) - TAIL_BYTES));
            List<String> lines = new String(in.readAllBytes(), UTF_8).lines().toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size()));
        }
    }
}

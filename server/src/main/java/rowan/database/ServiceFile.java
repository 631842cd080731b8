package rowan.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rowan.Problem;

/** Reads libpq's {@code pg_service.conf}. The JDBC driver's reader would not take libpq's names. */
final class ServiceFile {
    private static final int MAX_BYTES = 1 << 20;

    private ServiceFile() {}

    /** The settings in the first file that has a section for this service. */
    static Map<String, String> read(String service, Map<String, String> environment) {
        Path usual = LibpqSettings.home(environment).resolve(".pg_service.conf");
        List<Path> files = new ArrayList<>();
        files.add(Path.of(environment.getOrDefault("PGSERVICEFILE", usual.toString())));
        if (environment.containsKey("PGSYSCONFDIR")) {
            files.add(Path.of(environment.get("PGSYSCONFDIR"), "pg_service.conf"));
        }
        for (Path file : files) {
            List<String> lines = lines(file);
            int heading = lines.indexOf("[" + service + "]");
            if (heading >= 0) {
                return section(file, lines, heading + 1);
            }
        }
        throw new Problem("The database service " + service + " is not defined in " + files
                + ". Name the file that has it in PGSERVICEFILE.");
    }

    private static Map<String, String> section(Path file, List<String> lines, int first) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (int i = first; i < lines.size() && !lines.get(i).startsWith("["); i++) {
            String line = lines.get(i);
            if (line.matches("(?!service=)\\w+=.*")) {
                String[] halves = line.split("=", 2);
                settings.putIfAbsent(halves[0], halves[1]);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                throw new Problem(file + ":" + (i + 1) + ": this is not a connection setting, as NAME=VALUE.");
            }
        }
        return settings;
    }

    private static List<String> lines(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                return List.of();
            }
            if (Files.size(file) > MAX_BYTES) {
                throw new IOException("it is over 1 MiB");
            }
            return Files.readAllLines(file).stream().map(String::strip).toList();
        } catch (IOException e) {
            throw new Problem("Cannot read the service file " + file + ": " + FileErrors.describe(e), e);
        }
    }
}

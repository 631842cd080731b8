package rowan.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flag of the commands that replace a world. */
final class OverwriteOptions {
    @Option(
            names = "--overwrite-table",
            paramLabel = "TABLE",
            split = ",",
            description = "Treat this table as the world's, though it may be another application's.")
    private List<String> tables = new ArrayList<>();

    List<String> tables() {
        return tables;
    }
}

package rowan.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rowan.database.Database;
import rowan.database.DatabaseAddress;
import rowan.database.EmbeddedDatabase;

@Command(name = "db-url", description = "Prints a URL for psql or any other SQL tool. It includes the password.")
@SuppressWarnings("NullAway.Init")
final class DbUrlCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOptions databaseOptions;

    @Mixin
    private ContentOptions contentOptions;

    @Option(names = "--jdbc", description = "Print a JDBC URL.")
    private boolean jdbc;

    @Option(names = "--hold", description = "Keep the embedded database running, with no server, until Ctrl-C.")
    private boolean hold;

    @Override
    public Integer call() throws InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        try (Database database = databaseOptions.openForCommand()) {
            DatabaseAddress address = database.address();
            if (hold) {
                contentOptions.migrateIfNew(address);
                Runtime.getRuntime().addShutdownHook(new Thread(database::close));
            }
            spec.commandLine().getOut().println(jdbc ? address.jdbcUrl() : address.psqlUrl());
            if (database instanceof EmbeddedDatabase embedded) {
                if (hold) {
                    err.println("The database stays up until Ctrl-C.");
                    new CountDownLatch(1).await();
                } else if (!embedded.isUsedElsewhere()) {
                    err.println("No server is running, so nothing answers at this URL yet."
                            + " Start one with 'rowan', or the database alone with 'rowan db-url --hold'.");
                }
            }
        }
        return ExitCode.OK;
    }
}

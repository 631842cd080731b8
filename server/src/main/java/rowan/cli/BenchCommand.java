package rowan.cli;

import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import rowan.bench.Bench;
import rowan.bench.Plan;
import rowan.bench.Report;
import rowan.bench.Wilds;

@Command(
        name = "bench",
        header = "Measure how fast a scratch world answers a crowd of bots.",
        description = "Each bot sends one command a second over telnet. No real world is touched."
                + " Exits with 1 if any reply is missing or wrong.",
        showDefaultValues = true)
final class BenchCommand implements Callable<Integer> {
    private static final int MAX_PLAYERS = 10_000;
    private static final int MAX_FIGHTS = 10_000;
    private static final int MAX_SLEEPERS = 1_000_000;
    private static final int MAX_SECONDS = 3600;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(names = "--players", paramLabel = "N", description = "How many bots, from 1 to " + MAX_PLAYERS + ".")
    private int players = 100;

    @Option(names = "--seconds", paramLabel = "N", description = "How long to measure, up to " + MAX_SECONDS + ".")
    private int seconds = 30;

    @Option(
            names = "--warm-up",
            paramLabel = "N",
            description = "Seconds of play before that, up to " + MAX_SECONDS + ".")
    private int warmUpSeconds = 25;

    @Option(names = "--seed", paramLabel = "N", description = "Decides what each bot types.")
    private long seed = 1;

    @Option(
            names = "--fights",
            paramLabel = "N",
            description = "Pairs of creatures that fight meanwhile, up to " + MAX_FIGHTS + ".")
    private int fights;

    @Option(
            names = "--sleepers",
            paramLabel = "N",
            description = "Creatures in a zone without players, up to " + MAX_SLEEPERS + ".")
    private int sleepers;

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        Plan plan = new Plan(
                within("--players", players, 1, MAX_PLAYERS),
                within("--warm-up", warmUpSeconds, 0, MAX_SECONDS),
                within("--seconds", seconds, 1, MAX_SECONDS),
                seed);
        CommandLine console = spec.commandLine();
        Report report = new Bench(
                        plan,
                        new Wilds(
                                within("--fights", fights, 0, MAX_FIGHTS),
                                within("--sleepers", sleepers, 0, MAX_SLEEPERS)),
                        console.getErr()::println)
                .run(Main.class);
        console.getOut().print(report.text());
        return report.isClean() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private int within(String flag, int value, int min, int max) {
        if (value < min || value > max) {
            throw new ParameterException(
                    spec.commandLine(), flag + " must be from " + min + " to " + max + ", not " + value + ".");
        }
        return value;
    }
}

package rowan.cli;

import picocli.CommandLine.Command;

@Command(name = "export", description = "Write what was built in the game as a migration.")
final class ExportCommand {}

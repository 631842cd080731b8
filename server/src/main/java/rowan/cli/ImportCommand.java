package rowan.cli;

import picocli.CommandLine.Command;

@Command(name = "import", description = "Turn area files into content migrations.")
final class ImportCommand {}

package rowan.cli;

import picocli.CommandLine.Command;

@Command(name = "content", description = "Work with content migrations.", subcommands = ExportCommand.class)
final class ContentCommand {}

package rowan.cli;

import picocli.CommandLine.Command;

@Command(
        name = "content",
        description = "Work with content migrations.",
        subcommands = {
            ContentNewCommand.class,
            ContentStatusCommand.class,
            ContentCheckCommand.class,
            ContentApplyCommand.class,
            ExportCommand.class,
        })
final class ContentCommand {}

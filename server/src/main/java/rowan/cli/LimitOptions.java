package rowan.cli;

import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/** Gives a command a flag for each {@link Limit}. */
final class LimitOptions implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
        for (Limit limit : Limit.values()) {
            command.addOption(OptionSpec.builder(limit.flag())
                    .paramLabel("N")
                    .type(Integer.class)
                    .converters(text -> parse(limit, text))
                    .description(limit.description())
                    .build());
        }
        return command;
    }

    /** An explicit flag overrides {@code --load-test}. */
    static Limits read(CommandSpec command, boolean loadTest) {
        Limits limits = loadTest ? Limits.forLoadTest() : Limits.standard();
        for (Limit limit : Limit.values()) {
            Integer value = command.findOption(limit.flag()).getValue();
            limits = value == null ? limits : limits.with(limit, value);
        }
        return limits;
    }

    private static int parse(Limit limit, String text) {
        if (!text.matches("[0-9]{1,10}") || !limit.allows(Long.parseLong(text))) {
            throw new TypeConversionException("it must be a whole number " + limit.range() + ", not " + text + ".");
        }
        return Integer.parseInt(text);
    }
}

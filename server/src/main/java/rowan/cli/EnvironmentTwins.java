package rowan.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives every flag an environment variable: {@code --telnet-port} is {@code ROWAN_TELNET_PORT}. */
record EnvironmentTwins(Map<String, String> environment, List<String> arguments) implements IDefaultValueProvider {
    static String nameOf(OptionSpec option) {
        return "ROWAN_"
                + option.longestName().replaceFirst("^-+", "").replace('-', '_').toUpperCase(Locale.ROOT);
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        if (!(argument instanceof OptionSpec option) || option.usageHelp() || option.versionHelp()) {
            return null;
        }
        String value = environment.getOrDefault(nameOf(option), "");
        if (value.isEmpty()) {
            return null;
        }
        if (!option.typeInfo().isBoolean()) {
            // Otherwise picocli would expand ${…} in it, e.g. in a password.
            return value.replace("$", "$$");
        }
        if (arguments.contains(option.longestName())) {
            // To picocli, a flag that is given means the opposite of its default.
            return null;
        }
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "1", "yes", "on" -> "true";
            case "0", "no", "off" -> "false";
            default -> value;
        };
    }
}

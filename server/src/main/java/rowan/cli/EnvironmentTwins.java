package rowan.cli;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives every flag a twin in the environment: {@code --telnet-port} is {@code ROWAN_TELNET_PORT}. */
record EnvironmentTwins(Map<String, String> environment) implements IDefaultValueProvider {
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
            // Or picocli would expand ${…} in it, as in a password.
            return value.replace("$", "$$");
        }
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "1", "yes", "on" -> "true";
            case "0", "no", "off" -> "false";
            default -> value;
        };
    }
}

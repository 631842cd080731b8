package rowan.content;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.protocol.text.Controls;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** A mistake in a module.yaml, with its line, in words for its author. */
final class ManifestError {
    private static final Pattern YAML_MARK = Pattern.compile("(?m)^ in reader, line (\\d+).*(\\n {4}.*)*\\n?");

    private ManifestError() {}

    static String describe(String path, String yaml, JacksonException failure) {
        if (!(failure instanceof MismatchedInputException mismatch)
                || failure.getPath().isEmpty()) {
            return syntax(path, failure);
        }
        JsonPointer pointer = JsonPointer.empty();
        String key = "";
        for (JacksonException.Reference step : failure.getPath()) {
            String property = step.getPropertyName();
            pointer = property == null ? pointer.appendIndex(step.getIndex()) : pointer.appendProperty(property);
            key = property == null ? key : property;
        }
        String what = failure instanceof UnrecognizedPropertyException unknown
                ? noKey(unknown)
                : "must be " + expected(mismatch.getTargetType());
        return path + lineOf(pointer, yaml) + ": `" + Controls.clean(key) + "` " + what + ".";
    }

    private static String noKey(UnrecognizedPropertyException unknown) {
        JsonIgnoreProperties forSql = unknown.getReferringClass().getAnnotation(JsonIgnoreProperties.class);
        Stream<?> keys = Stream.concat(
                unknown.getKnownPropertyIds().stream(), forSql == null ? Stream.empty() : Stream.of(forSql.value()));
        boolean isProse = !unknown.getPropertyName().matches("[\\w<-]+");
        return "is no key here. "
                + (isProse ? "Between { and }, put quotes around text that holds a comma. " : "")
                + "The keys are: " + sorted(keys);
    }

    /** The path, with the first line outside a comment that has the last of these words, each found after the other. */
    static String at(String path, String yaml, String... words) {
        int end = 0;
        for (String word : words) {
            Matcher found = Pattern.compile("(?m)(?:^|\\G)[^#\\n]*?\\b" + Pattern.quote(word) + "\\b")
                    .matcher(yaml);
            end = found.find(end) ? found.end() : end;
        }
        return end == 0 ? path : path + ":" + yaml.substring(0, end).lines().count();
    }

    private static String syntax(String path, JacksonException failure) {
        String message = String.valueOf(failure.getOriginalMessage());
        List<String> lines =
                YAML_MARK.matcher(message).results().map(mark -> mark.group(1)).toList();
        String line = !lines.isEmpty()
                ? ":" + lines.get(lines.size() - 1)
                : failure.getLocation() == null
                        ? ""
                        : ":" + failure.getLocation().getLineNr();
        if (message.startsWith("Trailing token")) {
            return path + line + ": a manifest is one YAML document. Remove the `---` that starts another.";
        }
        return path + line + ": this is not valid YAML: "
                + Controls.clean(
                        YAML_MARK.matcher(message).replaceAll("").strip().replace("\n", ", "))
                + "\n  Hint: Indent with spaces. Put quotes around text that begins with { or [, or that holds \": \".";
    }

    private static String lineOf(JsonPointer pointer, String yaml) {
        try (JsonParser parser = YAMLMapper.shared().createParser(yaml)) {
            while (parser.nextToken() != null) {
                if (parser.streamReadContext().pathAsPointer().equals(pointer)) {
                    return ":" + parser.currentTokenLocation().getLineNr();
                }
            }
        }
        return "";
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == null) {
            return "given a value";
        } else if (type.isEnum()) {
            return "one of: " + sorted(Stream.of(type.getEnumConstants())).toLowerCase(Locale.ROOT);
        } else if (Collection.class.isAssignableFrom(type)) {
            return "a list, such as [one, two]";
        } else if (type.isRecord() || Map.class.isAssignableFrom(type)) {
            return "keys with values, such as {key: value}";
        } else if (type == String.class) {
            return "text. Put quotes around a number, and around text that begins with { or [, or holds \": \"";
        }
        return type == boolean.class || type == Boolean.class ? "true or false" : "a whole number";
    }

    private static String sorted(Stream<?> names) {
        return names.map(String::valueOf).sorted().collect(Collectors.joining(", "));
    }
}

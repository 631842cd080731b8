package rowan.importing;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** A JSON object whose fields keep their order, laid out for people to read. */
final class Json {
    private static final int WIDTH = 104;

    private final Map<String, String> fields = new LinkedHashMap<>();

    static Json of(String name, @Nullable Object value) {
        return new Json().with(name, value);
    }

    /** A null value is JSON's null. */
    Json with(String name, @Nullable Object value) {
        fields.put(name, show(value));
        return this;
    }

    /** Adds a component that needs no fields. */
    Json tag(String name, boolean isWanted) {
        return isWanted ? with(name, new Json()) : this;
    }

    /** Adds a component whose one field is a text, unless that is empty. */
    Json text(String name, String text) {
        return text.isEmpty() ? this : with(name, of("text", text));
    }

    boolean isEmpty() {
        return fields.isEmpty();
    }

    @Override
    public String toString() {
        StringBuilder json = new StringBuilder("{");
        fields.forEach((name, value) -> {
            String field = show(name) + ": " + value;
            boolean fits = json.length() - json.lastIndexOf("\n") + field.length() <= WIDTH;
            json.append(json.length() == 1 ? "" : fits ? ", " : ",\n      ").append(field);
        });
        return json + "}";
    }

    private static String show(@Nullable Object value) {
        if (value instanceof Collection<?> list) {
            return list.stream().map(Json::show).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof String text ? JsonMapper.shared().writeValueAsString(text) : String.valueOf(value);
    }
}

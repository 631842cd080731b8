package rowan.export;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The type of a parameter of a {@code world} function: which stored values it can carry, and how they are written. */
record Type(Predicate<JsonNode> fits, Function<JsonNode, String> writer) {
    static final Type TEXT = new Type(JsonNode::isString, Literals::any);
    static final Type TEXTS =
            new Type(value -> value.isArray() && value.valueStream().allMatch(JsonNode::isString), Literals::texts);
    static final Type NUMBER = new Type(JsonNode::isNumber, Literals::any);
    static final Type INTEGER = new Type(JsonNode::isInt, Literals::any);
    static final Type INTERVAL = new Type(JsonNode::isInt, value -> Literals.interval(value.asLong()));
    static final Type JSON = new Type(JsonNode::isContainer, Literals::json);
    static final Type ANY = new Type(value -> true, Literals::any);

    /** Empty if there is no value, or the parameter cannot carry it unchanged. */
    Optional<String> write(@Nullable JsonNode value) {
        return Optional.ofNullable(value).filter(fits).map(writer);
    }
}

package rowan.export;

import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the steps of a trigger as {@code world} calls. */
final class Steps {
    /** A step {@code {kind: name}} with exactly these fields, which are the function's parameters in order. */
    private record Form(String kind, String name, String function, List<String> fields) {
        Form(String kind, String name, String function, String... fields) {
            this(kind, name, function, List.of(fields));
        }
    }

    private static final List<Form> FORMS = List.of(
            new Form("if", "field", "if_field", "thing", "component", "field", "comparison", "value"),
            new Form("if", "has", "if_has", "thing", "component"),
            new Form("if", "in", "if_in", "thing", "place"),
            new Form("if", "is", "if_is", "thing", "other"),
            new Form("if", "said", "if_said", "words"),
            new Form("if", "chance", "if_chance", "chance"),
            new Form("do", "once", "once"),
            new Form("do", "wait", "then_wait", "ms"),
            new Form("do", "set", "then_set", "thing", "component", "field", "value"),
            new Form("do", "add", "then_add", "thing", "component", "field", "value"),
            new Form("do", "attach", "then_attach", "thing", "component", "fields"),
            new Form("do", "detach", "then_detach", "thing", "component"),
            new Form("do", "move", "then_move", "thing", "place"),
            new Form("do", "create", "then_create", "what", "place"),
            new Form("do", "destroy", "then_destroy", "thing"),
            new Form("do", "fire", "then_fire", "thing"),
            new Form("do", "tell", "then_tell", "text", "others"),
            new Form("do", "announce", "then_announce", "text", "place"),
            new Form("do", "refuse", "then_refuse", "text", "others"));

    private Steps() {}

    /** A step that matches no function is written as JSON. */
    static String write(JsonNode step) {
        if (step instanceof ObjectNode condition
                && step.has("if")
                && step.path("not").booleanValue(false)) {
            return new Call("unless")
                    .with(write(condition.deepCopy().without("not")))
                    .expression();
        }
        return FORMS.stream()
                .filter(form -> form.name().equals(step.path(form.kind()).stringValue(""))
                        && step.size() == form.fields().size() + 1)
                .findFirst()
                .flatMap(form -> call(form, step))
                .orElseGet(() -> Literals.any(step));
    }

    private static Optional<String> call(Form form, JsonNode step) {
        Call call = new Call(form.function());
        for (String field : form.fields()) {
            if (field.equals("others") && step.path(field).isNull()) {
                continue;
            }
            Optional<String> argument = typeOf(form, field).write(step.get(field));
            if (argument.isEmpty()) {
                return Optional.empty();
            }
            call.with(argument.get());
        }
        return Optional.of(call.expression());
    }

    private static Type typeOf(Form form, String field) {
        return switch (field) {
            case "value" -> form.name().equals("add") ? Type.NUMBER : Type.ANY;
            case "chance" -> Type.NUMBER;
            case "ms" -> Type.INTERVAL;
            case "fields" -> Type.JSON;
            default -> Type.TEXT;
        };
    }
}

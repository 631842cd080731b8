package rowan.protocol.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import rowan.protocol.Output;
import rowan.protocol.text.Controls;
import rowan.protocol.text.Span;
import rowan.protocol.wire.Input;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The page's subprotocol: one typed object in each message from the client, an array of them in each to it. */
public final class JsonCodec extends WebSocketCodec {
    public static final String SUBPROTOCOL = "rowan.v1";

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String EXPECTED = "Expected {\"type\":\"line\",\"text\":\"...\"}.";

    private ByteArrayOutputStream fragments = new ByteArrayOutputStream();
    private boolean tooLong;

    @Override
    void decode(ChannelHandlerContext context, ByteBuf fragment, boolean last) {
        tooLong |= fragments.size() + fragment.readableBytes() > MAX_FRAME_BYTES;
        if (!tooLong) {
            fragments.writeBytes(ByteBufUtil.getBytes(fragment));
        }
        if (!last) {
            return;
        }
        if (tooLong) {
            context.fireChannelRead(new Input.TooLong());
        } else {
            read(context, fragments.toString(UTF_8));
        }
        fragments = new ByteArrayOutputStream();
        tooLong = false;
    }

    @Override
    String encode(List<Output> outputs) {
        return array(json -> outputs.forEach(output -> write(json, output)));
    }

    @Override
    boolean alwaysAnswersPings() {
        return true;
    }

    private void read(ChannelHandlerContext context, String text) {
        JsonNode message;
        try {
            message = JSON.readTree(text);
        } catch (JacksonException e) {
            refuse(context, "That message is not JSON. " + EXPECTED);
            return;
        }
        JsonNode typed = message.path("text");
        if (message.path("type").stringValue("").equals("line") && typed.isString()) {
            readTyped(context, Unpooled.wrappedBuffer(typed.stringValue().getBytes(UTF_8)), true);
        } else {
            refuse(context, "That message has an unknown type or lacks a field. " + EXPECTED);
        }
    }

    private static void refuse(ChannelHandlerContext context, String reason) {
        String error = array(json -> json.writeStartObject()
                .writeStringProperty("type", "error")
                .writeStringProperty("text", reason)
                .writeEndObject());
        send(context, textFrame(context, error));
    }

    private static String array(Consumer<JsonGenerator> elements) {
        StringWriter text = new StringWriter(256);
        try (JsonGenerator json = JSON.createGenerator(text)) {
            json.writeStartArray();
            elements.accept(json);
            json.writeEndArray();
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, Output output) {
        if (output instanceof Output.Message message) {
            json.writeStartObject().writeStringProperty("type", "message").writeArrayPropertyStart("spans");
            for (Span span : message.text().spans()) {
                json.writeStartObject()
                        .writeStringProperty("style", span.style().name().toLowerCase(Locale.ROOT))
                        .writeStringProperty("text", Controls.clean(span.text()))
                        .writeEndObject();
            }
            json.writeEndArray().writeEndObject();
        } else if (output instanceof Output.Prompt prompt) {
            json.writeStartObject()
                    .writeStringProperty("type", "prompt")
                    .writeStringProperty("text", Controls.clean(prompt.text()))
                    .writeBooleanProperty("secret", prompt.secret())
                    .writeEndObject();
        }
    }
}

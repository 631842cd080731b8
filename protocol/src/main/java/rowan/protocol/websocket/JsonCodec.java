package rowan.protocol.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.regex.Pattern;
import rowan.protocol.BufferQuota;
import rowan.protocol.Client;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.wire.Input;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The page's subprotocol: one typed object in each message from the client, an array of them in each to it. */
public final class JsonCodec extends WebSocketCodec {
    public static final String SUBPROTOCOL = "rowan.v1";

    /** It wraps its own text, and scrolls instead of paging. */
    public static final Client CLIENT = new Client(0, 0, false, true);

    private static final Pattern DATA_NAME = Pattern.compile("[\\w.-]{1,100}");
    private static final String PING = "Core.Ping";
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String EXPECTED =
            "Expected {\"type\":\"line\",\"text\":\"...\"} or {\"type\":\"data\",\"name\":\"...\",\"data\":...}.";

    private final Limits limits;
    private final BufferQuota quota;
    private ByteArrayOutputStream fragments = new ByteArrayOutputStream();
    private boolean tooLong;

    public JsonCodec() {
        this(Limits.STANDARD);
    }

    public JsonCodec(Limits limits) {
        super(limits);
        this.limits = limits;
        this.quota = new BufferQuota(limits);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        quota.hold(0);
    }

    @Override
    void decode(ChannelHandlerContext context, ByteBuf fragment, boolean last) {
        int size = fragments.size() + fragment.readableBytes();
        tooLong = tooLong || size > limits.of(Limit.FRAME_BYTES) || (!last && !quota.hold(size));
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
        quota.hold(0);
        tooLong = false;
    }

    @Override
    byte[] encode(List<Output> outputs) {
        return JsonOutput.array(outputs);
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
        String type = message.path("type").stringValue("");
        String name = message.path("name").stringValue("");
        if (type.equals("line") && typed.isString()) {
            readTyped(context, Unpooled.wrappedBuffer(typed.stringValue().getBytes(UTF_8)), true);
        } else if (type.equals("data") && DATA_NAME.matcher(name).matches()) {
            readData(
                    context,
                    name,
                    message.hasNonNull("data") ? message.get("data").toString() : "");
        } else {
            refuse(context, "That message has an unknown type or lacks a field. " + EXPECTED);
        }
    }

    private void readData(ChannelHandlerContext context, String name, String body) {
        int most = limits.of(Limit.SUBNEGOTIATION_BYTES);
        if (body.length() > most) {
            limits.countRefusal(Limit.SUBNEGOTIATION_BYTES);
            refuse(context, "The data of a message may be at most " + most + " characters long.");
        } else if (name.equalsIgnoreCase(PING)) {
            // A page cannot see the WebSocket's own pings.
            send(context, textFrame(encode(List.of(new Output.Data(PING, "")))));
        } else {
            context.fireChannelRead(new Input.Data(name, body));
        }
    }

    private static void refuse(ChannelHandlerContext context, String reason) {
        send(context, textFrame(JsonOutput.error(reason)));
    }
}

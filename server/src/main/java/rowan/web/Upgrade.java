package rowan.web;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.util.AttributeKey;
import java.util.Objects;

/** What a connection carries about becoming a WebSocket: who may ask, and then the headers that did. */
public final class Upgrade {
    private static final AttributeKey<Origins> ORIGINS = AttributeKey.valueOf(Upgrade.class, "origins");
    private static final AttributeKey<HttpHeaders> HEADERS = AttributeKey.valueOf(Upgrade.class, "headers");

    private Upgrade() {}

    public static void allow(Channel channel, Origins origins) {
        channel.attr(ORIGINS).set(origins);
    }

    /** For a connection that has just become a WebSocket. */
    public static HttpHeaders takeHeaders(Channel channel) {
        return Objects.requireNonNull(channel.attr(HEADERS).getAndSet(null));
    }

    static boolean isAllowed(Channel channel, HttpHeaders request) {
        return Objects.requireNonNullElse(channel.attr(ORIGINS).get(), Origins.OWN_HOST)
                .allows(request.get(HttpHeaderNames.ORIGIN), request.get(HttpHeaderNames.HOST, ""));
    }

    static void keepHeaders(Channel channel, HttpHeaders request) {
        channel.attr(HEADERS).set(request);
    }
}

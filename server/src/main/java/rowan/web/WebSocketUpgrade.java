package rowan.web;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.util.AttributeKey;
import java.util.Objects;

/** Channel attributes for the WebSocket upgrade: the allowed origins, and the headers of the request. */
public final class WebSocketUpgrade {
    private static final AttributeKey<Origins> ORIGINS = AttributeKey.valueOf(WebSocketUpgrade.class, "origins");
    private static final AttributeKey<HttpHeaders> HEADERS = AttributeKey.valueOf(WebSocketUpgrade.class, "headers");

    private WebSocketUpgrade() {}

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

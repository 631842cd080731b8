package rowan.web;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;

/** A file of the page, held in memory. A request only ever picks from the list, so no path reaches a file system. */
final class Asset {
    private final String mediaType;
    private final byte[] content;

    private Asset(String name, String mediaType) {
        this.mediaType = mediaType;
        try (InputStream file = Objects.requireNonNull(Asset.class.getResourceAsStream(name), name)) {
            this.content = file.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the page's " + name, e);
        }
    }

    static Map<String, Asset> loadByPath() {
        return Map.of(
                "/", new Asset("index.html", "text/html"),
                "/style.css", new Asset("style.css", "text/css"),
                "/icon.svg", new Asset("icon.svg", "image/svg+xml"),
                "/client.js", new Asset("client.js", "text/javascript"),
                "/history.js", new Asset("history.js", "text/javascript"),
                "/log.js", new Asset("log.js", "text/javascript"));
    }

    FullHttpResponse response() {
        return Responses.of(HttpResponseStatus.OK, mediaType, content);
    }
}

package rowan.web;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps other sites' pages from playing through a visitor's browser. Programs send no origin. */
final class Origins {
    private static final Pattern SCHEME = Pattern.compile("^https?://");
    private static final Pattern PORT = Pattern.compile(":\\d+$");

    private Origins() {}

    /** Ports are not compared, since proxies often leave them out of the Host header. */
    static boolean allows(@Nullable String origin, String host) {
        return origin == null
                || withoutPort(SCHEME.matcher(origin).replaceFirst("")).equalsIgnoreCase(withoutPort(host));
    }

    private static String withoutPort(String authority) {
        return PORT.matcher(authority).replaceFirst("");
    }
}

package rowan.posts;

import java.net.ConnectException;
import java.net.http.HttpHeaders;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.concurrent.CompletionException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * What became of one attempt to post.
 *
 * @param waitMs how long the URL must be left alone. For a retry, 0 leaves that to the usual backoff
 * @param error never holds the URL, or anything that the other side wrote
 */
record Reply(Outcome outcome, long waitMs, @Nullable String error) {
    static final long MAX_WAIT_MS = Duration.ofHours(1).toMillis();

    /** Discord bans an address that is refused too often. */
    private static final long REFUSED_WAIT_MS = Duration.ofMinutes(10).toMillis();

    private static final long MIN_WAIT_MS = 100;

    enum Outcome {
        SENT,
        /** The same post is tried again. */
        RETRY,
        /** This post would never be taken, so it is dropped. */
        REJECTED,
        /** The URL is not used again until an operator says so. */
        STOP
    }

    static Reply of(int status, HttpHeaders headers, Instant now) {
        boolean isSpent = headers.firstValue("X-RateLimit-Remaining").orElse("").equals("0");
        long resetMs = isSpent ? waitMs(headers, "X-RateLimit-Reset-After", now) : 0;
        long waitMs = Math.max(resetMs, waitMs(headers, "Retry-After", now));
        String error = "HTTP " + status;
        if (status / 100 == 2) {
            return new Reply(Outcome.SENT, resetMs, null);
        } else if (status / 100 == 3) {
            return new Reply(Outcome.RETRY, REFUSED_WAIT_MS, error + ", a redirect, which is not followed");
        }
        return switch (status) {
            case 404, 410 -> new Reply(Outcome.STOP, 0, error);
            case 401, 403, 405 -> new Reply(Outcome.RETRY, Math.max(waitMs, REFUSED_WAIT_MS), error);
            case 408, 425, 429 -> new Reply(Outcome.RETRY, waitMs, error);
            default -> new Reply(status / 100 == 4 ? Outcome.REJECTED : Outcome.RETRY, waitMs, error);
        };
    }

    /** An exception's own message may hold the URL. */
    static Reply of(Throwable failure) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        if (cause instanceof IllegalArgumentException) {
            return new Reply(Outcome.STOP, 0, "the URL is not valid");
        } else if (cause instanceof HttpTimeoutException) {
            return new Reply(Outcome.RETRY, 0, "no reply in time");
        } else if (cause instanceof SSLException) {
            return new Reply(Outcome.RETRY, 0, "TLS failed, as for a certificate that is not trusted");
        }
        return new Reply(
                Outcome.RETRY, 0, cause instanceof ConnectException ? "cannot connect" : "the connection failed");
    }

    /** A header of seconds, which Discord gives with decimals, or of a date. It is 0 if missing or unreadable. */
    private static long waitMs(HttpHeaders headers, String name, Instant now) {
        String value = headers.firstValue(name).orElse("").strip();
        try {
            long ms = value.matches("\\d+(\\.\\d+)?")
                    ? (long) Math.ceil(Double.parseDouble(value) * 1000)
                    : Duration.between(now, DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from))
                            .toMillis();
            return Math.max(MIN_WAIT_MS, Math.min(ms, MAX_WAIT_MS));
        } catch (DateTimeParseException e) {
            return 0;
        }
    }
}

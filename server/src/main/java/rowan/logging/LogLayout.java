package rowan.logging;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes an entry as text or JSON. Entries may quote players and libraries, so every one is cleaned here: only an
 * entry's first line starts at the margin, no character controls a terminal, and what looks like a secret is hidden.
 */
public final class LogLayout extends LayoutBase<ILoggingEvent> {
    static final String FORMAT_PROPERTY = "format";

    private static final int MAX_CHARACTERS = 16_000;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());
    private static final Pattern SECRET =
            Pattern.compile("(?i)(://[^\\s:/@]*+:)\\S*(?=@)|(password=)[^\\s&]*+|(\\$argon2id\\$)[\\w$=,+/]*+");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\n\\t]]");

    @Override
    public String doLayout(ILoggingEvent event) {
        String message = clean(String.valueOf(event.getFormattedMessage()));
        String trace =
                event.getThrowableProxy() == null ? "" : clean(ThrowableProxyUtil.asString(event.getThrowableProxy()));
        boolean isJson = LogFormat.JSON.name().equals(getContext().getProperty(FORMAT_PROPERTY));
        return (isJson ? json(event, message, trace) : text(event, message, trace)) + "\n";
    }

    private static String text(ILoggingEvent event, String message, String trace) {
        String body = trace.isEmpty() ? message : message + "\n" + trace;
        return "%s %-5s %s".formatted(TIME.format(event.getInstant()), event.getLevel(), body.replace("\n", "\n    "));
    }

    private static String json(ILoggingEvent event, String message, String trace) {
        Map<String, String> entry = new LinkedHashMap<>();
        entry.put("time", event.getInstant().toString());
        entry.put("level", event.getLevel().toString());
        entry.put("logger", event.getLoggerName());
        entry.put("thread", event.getThreadName());
        entry.put("message", message);
        if (!trace.isEmpty()) {
            entry.put("exception", trace);
        }
        return JsonMapper.shared().writeValueAsString(entry);
    }

    /** Hides the passwords of database URLs, and password hashes. */
    public static String withoutSecrets(String text) {
        return SECRET.matcher(text).replaceAll("$1$2$3***");
    }

    private static String clean(String text) {
        String shown = withoutSecrets(text.stripTrailing());
        if (shown.length() > MAX_CHARACTERS) {
            shown = shown.substring(0, MAX_CHARACTERS) + "…";
        }
        return CONTROL.matcher(shown.replace("\r\n", "\n")).replaceAll("\uFFFD");
    }
}

package rowan.logging;

/** Text for people, or JSON for a log collector. */
public enum LogFormat {
    TEXT,
    JSON
}

package rowan.logging;

/** For people, or for a collector. */
public enum LogFormat {
    TEXT,
    JSON
}

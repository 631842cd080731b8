package rowan.areas;

/**
 * A feature of the source that is not imported.
 *
 * @param kind what to count it under, such as "script" or "special procedure"
 * @param name which one it is, such as "spec_thief"
 */
public record Unsupported(SourceLocation origin, String kind, String name) {}

package rowan.areas;

/**
 * Something that was read and that no record carries.
 *
 * @param kind what to count it under, such as "script" or "special procedure"
 * @param name which one it is, such as "spec_thief"
 */
public record Unsupported(SourceLocation origin, String kind, String name) {}

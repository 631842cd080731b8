package rowan.areas;

/** An extra description, shown by looking at one of its space-separated keywords. */
public record Extra(String keywords, String text) {}

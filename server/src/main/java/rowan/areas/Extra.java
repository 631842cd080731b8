package rowan.areas;

/** What is seen by looking at one of some space-separated keywords. */
public record Extra(String keywords, String text) {}

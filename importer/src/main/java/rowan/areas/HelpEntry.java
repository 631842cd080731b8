package rowan.areas;

import java.util.List;

/** A page of help. Each keyword is in lower case, and may be of several words. */
public record HelpEntry(SourceLocation origin, List<String> keywords, String text, boolean staffOnly) {}

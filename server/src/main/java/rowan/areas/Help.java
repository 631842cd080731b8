package rowan.areas;

import java.util.List;

/** A page of help. Each keyword is in lower case, and may be of several words. */
public record Help(Origin origin, List<String> keywords, String text, boolean staffOnly) {}

package rowan.protocol.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Breaks lines at spaces and around wide characters, or inside a word that fills a whole line. Spaces are kept except
 * at a break. An indented line continues under its second column if it has one, else under its first.
 */
public final class WordWrap {
    /** A narrower width is a mistake: a terminal without a size reports 0 or 1. */
    public static final int MIN_WIDTH = 10;

    /** Replaces the characters from {@code start} to {@code end} with a line break and an indent. */
    private record Break(int start, int end, int indent) {}

    private final String text;
    private final int width;
    private final List<Break> breaks = new ArrayList<>();

    private WordWrap(String text, int width) {
        this.text = text;
        this.width = width;
    }

    /** Wraps text that is free of control characters to a width of at least four cells. */
    public static StyledText wrap(StyledText text, int width) {
        if (isAsciiThatFits(text, width)) {
            return text;
        }
        WordWrap wrap = new WordWrap(text.plain(), width);
        wrap.findBreaks();
        return wrap.breaks.isEmpty() ? text : wrap.applyBreaks(text.spans());
    }

    private static boolean isAsciiThatFits(StyledText text, int width) {
        int column = 0;
        for (Span span : text.spans()) {
            String run = span.text();
            for (int i = 0; i < run.length(); i++) {
                char c = run.charAt(i);
                column = c == '\n' ? 0 : column + 1;
                if (c >= 0x80 || column > width) {
                    return false;
                }
            }
        }
        return true;
    }

    private void findBreaks() {
        int start = 0;
        while (start < text.length()) {
            int newline = text.indexOf('\n', start);
            int end = newline < 0 ? text.length() : newline;
            breakLine(start, end);
            start = end + 1;
        }
    }

    private void breakLine(int start, int end) {
        int cut = rowEnd(start, end, width);
        int indent = cut < end ? hangingIndent(start, cut) : 0;
        while (cut < end) {
            int next = skipSpaces(cut, end);
            breaks.add(new Break(cut, next, indent));
            cut = rowEnd(next, end, width - indent);
        }
    }

    /** Where a row that begins at {@code start} stops, before any spaces at the break. */
    private int rowEnd(int start, int end, int cells) {
        int lastChance = start;
        int used = 0;
        boolean afterWide = false;
        int i = start;
        while (i < end) {
            int next = Cells.clusterEnd(text, i);
            int size = Cells.clusterWidth(text, i, next);
            if (i > start && text.charAt(i - 1) != ' ' && (text.charAt(i) == ' ' || size == 2 || afterWide)) {
                lastChance = i;
            }
            used += size;
            if (used > cells) {
                return lastChance > start ? lastChance : i;
            }
            afterWide = size == 2;
            i = next;
        }
        return end;
    }

    private int hangingIndent(int start, int end) {
        int firstColumn = skipSpaces(start, end);
        if (firstColumn == start) {
            return 0;
        }
        String row = text.substring(start, end);
        int gap = row.indexOf("  ", firstColumn - start);
        // Two spaces after a full stop are prose, not a table.
        if (gap > 0 && ".!?".indexOf(row.charAt(gap - 1)) < 0) {
            int secondColumn = Cells.width(text.substring(start, skipSpaces(start + gap, end)));
            if (secondColumn <= width / 2) {
                return secondColumn;
            }
        }
        return Math.min(firstColumn - start, width / 2);
    }

    private int skipSpaces(int start, int end) {
        int i = start;
        while (i < end && text.charAt(i) == ' ') {
            i++;
        }
        return i;
    }

    private StyledText applyBreaks(List<Span> spans) {
        List<Span> wrapped = new ArrayList<>(spans.size());
        int nextBreak = 0;
        int copied = 0;
        int spanEnd = 0;
        for (Span span : spans) {
            boolean startIsWhole = copied == spanEnd;
            spanEnd += span.text().length();
            if (startIsWhole
                    && (nextBreak == breaks.size() || breaks.get(nextBreak).start() >= spanEnd)) {
                wrapped.add(span);
                copied = spanEnd;
                continue;
            }
            StringBuilder run = new StringBuilder(span.text().length() + 8);
            while (nextBreak < breaks.size() && breaks.get(nextBreak).start() < spanEnd) {
                Break cut = breaks.get(nextBreak++);
                run.append(text, copied, cut.start());
                copied = cut.end();
                boolean onlyTrailingSpaces = copied == text.length() || text.charAt(copied) == '\n';
                if (!onlyTrailingSpaces) {
                    run.append('\n').append(" ".repeat(cut.indent()));
                }
            }
            if (copied < spanEnd) {
                run.append(text, copied, spanEnd);
                copied = spanEnd;
            }
            wrapped.add(span.withText(run.toString()));
        }
        return new StyledText(wrapped);
    }
}

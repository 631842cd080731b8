package rowan.importing;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import rowan.areas.Dialect;

/** Reflows area text for clients of any width. Hard-wrapped prose is joined, and pictures and tables are kept. */
record Prose(Dialect dialect) {
    private static final int NARROWEST_WRAP = 55;
    private static final int WIDEST_WRAP = 64;
    private static final int DEEPEST_PARAGRAPH_INDENT = 8;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");
    private static final Pattern ESCAPE_SEQUENCE = Pattern.compile("\\e\\[[\\d;]*m");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern DRAWN =
            Pattern.compile("[^\\s.!?\"')] {3,}\\S|\\S {5,}\\S|[|_=*#+/\\\\~^-]{4}|^\\s*[|*#]|\\|$");
    private static final Pattern COLUMN = Pattern.compile("[^\\s.!?\"] {2,}");
    private static final Pattern LIST_ITEM = Pattern.compile("(\\d{1,2}[.)]|[-*o]) ");

    /** One line with its colour tags, for a title or a line in a room. */
    String styledLine(String text) {
        return ColourCodes.tagged(SPACES.matcher(marked(text)).replaceAll(" ")).strip();
    }

    /** One line with no colour, for a name. */
    String line(String text) {
        return SPACES.matcher(ColourCodes.strip(marked(text))).replaceAll(" ").strip();
    }

    /** For a field that is shown with its colour tags. */
    String styled(String text) {
        return ColourCodes.tagged(reflowed(marked(text))).stripTrailing();
    }

    /** For a field that is shown as it is. */
    String plain(String text) {
        return reflowed(ColourCodes.strip(marked(text)));
    }

    private String marked(String text) {
        return ColourCodes.mark(
                CONTROL.matcher(ESCAPE_SEQUENCE.matcher(text).replaceAll("")).replaceAll(""), dialect);
    }

    private static String reflowed(String text) {
        List<String> lines =
                text.lines().map(line -> withoutTabs(line).stripTrailing()).toList();
        List<String> seen = lines.stream()
                .map(line -> ColourCodes.strip(line).stripTrailing())
                .toList();
        int longest = seen.stream().mapToInt(String::length).max().orElse(0);
        int wrap = Math.max(NARROWEST_WRAP, Math.min(WIDEST_WRAP, longest - 8));
        StringBuilder result = new StringBuilder();
        boolean hasBegun = false;
        int first = 0;
        while (first < lines.size()) {
            int last = first;
            while (last + 1 < lines.size()
                    && runsOn(seen.get(last), seen.get(last + 1), wrap)
                    && !isRow(seen, last)
                    && !isRow(seen, last + 1)) {
                last++;
            }
            String paragraph = String.join(" ", lines.subList(first, last + 1));
            boolean isProse = last > first || (isSentence(seen, first) && !isRow(seen, first));
            hasBegun |= !seen.get(first).isEmpty();
            result.append(
                    isProse || !hasBegun
                            ? SPACES.matcher(paragraph)
                                    .replaceAll(hasBegun ? " " : "")
                                    .strip()
                            : paragraph);
            result.append(hasBegun ? "\n" : "");
            first = last + 1;
        }
        return result.toString().stripTrailing();
    }

    /** Whether the break after a line is there only because the line was full, or is in the midst of a sentence. */
    private static boolean runsOn(String line, String next, int wrap) {
        if (!isWords(line)
                || !isWords(next)
                || indent(next) > 1
                || LIST_ITEM.matcher(next).lookingAt()) {
            return false;
        }
        int nextWord = (next.strip() + " ").indexOf(' ');
        boolean isMidSentence = Character.isLowerCase(next.strip().charAt(0)) && line.length() >= NARROWEST_WRAP - 15;
        return isMidSentence || (line.length() + 1 + nextWord > wrap && !line.endsWith(":"));
    }

    /** Whether a line that stands alone is a paragraph, as opposed to part of an indented block. */
    private static boolean isSentence(List<String> lines, int at) {
        String line = lines.get(at);
        boolean isInBlock = at > 0 && !lines.get(at - 1).matches("\\S.*[.!?\"']");
        return isWords(line)
                && ".!?\"'".indexOf(line.charAt(line.length() - 1)) >= 0
                && !(isInBlock && indent(line) > 0)
                && (indent(line) <= 4 || lines.size() == 1);
    }

    /** Whether a line has a column in the same place as one of its neighbours. */
    private static boolean isRow(List<String> lines, int at) {
        return COLUMN.matcher(lines.get(at))
                .results()
                .anyMatch(column -> IntStream.of(at - 1, at + 1)
                        .filter(other -> other >= 0 && other < lines.size())
                        .anyMatch(other -> lines.get(other).startsWith("  ", column.end() - 2)
                                && lines.get(other).length() > column.end()
                                && lines.get(other).charAt(column.end()) != ' '));
    }

    private static boolean isWords(String line) {
        return !line.isBlank()
                && indent(line) <= DEEPEST_PARAGRAPH_INDENT
                && !DRAWN.matcher(line).find()
                && line.chars().filter(Character::isLetter).count() * 2
                        >= line.strip().length();
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static String withoutTabs(String line) {
        StringBuilder spaced = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            spaced.append(line.charAt(i) == '\t' ? " ".repeat(8 - spaced.length() % 8) : line.substring(i, i + 1));
        }
        return spaced.toString();
    }
}

package rowan.content;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A token of Rowan's own SQL, or all that a pair of brackets holds. Text between dollar quotes is read as SQL, since it
 * is the body of a function.
 *
 * @param text in lower case. A qualified name is one token, a string is a quote, and a group is its opening bracket
 */
record SqlTree(String text, int line, List<SqlTree> children) {
    private static final Pattern TOKEN = Pattern.compile("(?<comment>--.*)|(?<string>'[^']*+')|(?<dollars>\\$[a-z]*\\$)"
            + "|(?:\\w++\\.)*+(?:\\w++|\"[^\"]*+\"|\\*)|::|=>|\\n|\\S");
    private static final SqlTree NOTHING = new SqlTree("", 0, List.of());

    static List<SqlTree> parse(String sql) {
        Deque<List<SqlTree>> enclosing = new ArrayDeque<>();
        List<SqlTree> top = new ArrayList<>();
        List<SqlTree> current = top;
        int line = 1;
        for (Matcher token = TOKEN.matcher(sql); token.find(); ) {
            String text = token.group().toLowerCase(Locale.ROOT);
            if (text.equals("(") || text.equals("[")) {
                SqlTree group = new SqlTree(text, line, new ArrayList<>());
                current.add(group);
                enclosing.push(current);
                current = group.children();
            } else if (text.equals(")") || text.equals("]")) {
                current = enclosing.isEmpty() ? top : enclosing.pop();
            } else if (token.group("comment") == null && !text.equals("\n")) {
                String plain = token.group("string") != null ? "'" : token.group("dollars") != null ? ";" : text;
                current.add(new SqlTree(plain.replace("\"", ""), line, List.of()));
            }
            line += (int) text.chars().filter(c -> c == '\n').count();
        }
        return top;
    }

    /** An empty token where the list has none. */
    static SqlTree at(List<SqlTree> nodes, int index) {
        return index >= 0 && index < nodes.size() ? nodes.get(index) : NOTHING;
    }

    /** The size of the list if none of the words is there. */
    static int find(List<SqlTree> nodes, int from, String... words) {
        int index = from;
        while (index < nodes.size() && !nodes.get(index).is(words)) {
            index++;
        }
        return index;
    }

    static List<List<SqlTree>> split(List<SqlTree> nodes, String... separators) {
        List<List<SqlTree>> parts = new ArrayList<>();
        for (int start = 0; start <= nodes.size(); ) {
            int end = find(nodes, start, separators);
            parts.add(nodes.subList(start, end));
            start = end + 1;
        }
        return parts;
    }

    boolean is(String... words) {
        return Arrays.asList(words).contains(text);
    }

    boolean isGroup() {
        return is("(", "[");
    }

    boolean holds(String word) {
        return text.equals(word) || children.stream().anyMatch(child -> child.holds(word));
    }
}

package rowan.content;

import static rowan.content.SqlTree.at;
import static rowan.content.SqlTree.find;
import static rowan.content.SqlTree.split;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Follows PostgreSQL's scopes through Rowan's own SQL, to find where a column that the SQL was not written for would be
 * seen. There it makes a name ambiguous, or silently replaces an argument or an outer column.
 *
 * <p>PostgreSQL cannot be asked: it reads a statement of PL/pgSQL only when that runs, and a replaced name is no error.
 */
final class NameResolver {
    /** Which columns of the name a relation has. */
    record Has(boolean original, boolean added) {
        static final Has NONE = new Has(false, false);
        static final Has ORIGINAL = new Has(true, false);
        static final Has ADDED = new Has(false, true);

        Has and(Has other) {
            return new Has(original || other.original, added || other.added);
        }
    }

    private record Item(String alias, Has has) {}

    private record Scope(@Nullable Scope outer, Map<String, Has> tables, List<Item> items) {
        Scope inner(List<Item> visible) {
            return new Scope(this, new HashMap<>(), visible);
        }

        Has table(String name) {
            return tables.containsKey(name) || outer == null ? tables.getOrDefault(name, Has.NONE) : outer.table(name);
        }

        /** Of the item with this alias, or of all if it is empty, at the nearest level that has any. */
        Has lookUp(String alias) {
            Has has = of(items, alias);
            boolean isFound = alias.isEmpty()
                    ? !has.equals(Has.NONE)
                    : items.stream().anyMatch(item -> item.alias().equals(alias));
            return isFound || outer == null ? has : outer.lookUp(alias);
        }
    }

    private static final String[] CLAUSES = {
        "from", "where", "group", "having", "window", "order", "limit", "offset", "for", "returning", "set", "into"
    };
    private static final String[] JOIN_WORDS = {"on", "using", "left", "right", "full", "inner", "cross"};

    private final String column;
    private final boolean isRequired;
    private final TreeSet<Integer> lines = new TreeSet<>();

    private NameResolver(String column, boolean isRequired) {
        this.column = column;
        this.isRequired = isRequired;
    }

    /**
     * The first line that the column breaks.
     *
     * @param isRequired whether an INSERT fails unless it gives the column a value
     * @param relations the tables, views and functions that have a column of the name
     */
    static OptionalInt firstBroken(List<SqlTree> sql, String column, boolean isRequired, Map<String, Has> relations) {
        NameResolver resolver = new NameResolver(column, isRequired);
        resolver.statements(sql, new Scope(null, relations, List.of()));
        return resolver.lines.stream().mapToInt(line -> line).findFirst();
    }

    private Has statements(List<SqlTree> nodes, Scope outer) {
        Has result = Has.NONE;
        for (List<SqlTree> statement : split(nodes, ";", "loop")) {
            result = statement(statement, outer.inner(List.of()));
        }
        return result;
    }

    /** Takes an expression too, and PL/pgSQL's words before a query. Returns what its result has. */
    private Has statement(List<SqlTree> nodes, Scope scope) {
        List<Has> branches = new ArrayList<>();
        for (int i = 0; i < nodes.size(); ) {
            SqlTree node = nodes.get(i);
            int end = find(nodes, i, "union", "except", "intersect");
            boolean isRecursive = at(nodes, i + 1).is("recursive");
            if (node.is("with") && (isRecursive || at(nodes, i + 2).is("as", "("))) {
                i = with(nodes, i + (isRecursive ? 2 : 1), scope);
            } else if (node.is("insert") && at(nodes, i + 1).is("into")) {
                return insert(nodes.subList(i, nodes.size()), scope);
            } else if (node.is("select", "perform", "update", "delete")) {
                // After a UNION, ORDER BY sees only the result.
                int last = branches.isEmpty() ? end : Math.min(end, find(nodes, i, "order"));
                branches.add(query(nodes.subList(i, last), scope));
                i = end;
            } else if (node.is("table") && !at(nodes, i + 1).isGroup()) {
                branches.add(scope.table(at(nodes, i + 1).text()));
                i += 2;
            } else if (node.isGroup()
                    && i + 1 == end
                    && (i == 0 || at(nodes, i - 1).is("union", "all"))) {
                branches.add(statements(nodes.get(i++).children(), scope));
            } else {
                use(nodes, i++, scope);
            }
        }
        if (branches.stream().map(Has::added).distinct().count() > 1) {
            // The sides of a UNION would differ in their number of columns.
            lines.add(nodes.get(0).line());
        }
        return branches.isEmpty() ? Has.NONE : branches.get(0);
    }

    /** Returns the index after the last of the WITH queries. */
    private int with(List<SqlTree> nodes, int first, Scope scope) {
        int body = first - 2;
        do {
            int name = body + 2;
            body = find(nodes, find(nodes, name, "as"), "(");
            SqlTree names = at(nodes, name + 1);
            if (at(nodes, first - 1).is("recursive")) {
                boolean isNamed = (names.isGroup() ? names : at(nodes, body)).holds(column);
                scope.tables().put(at(nodes, name).text(), new Has(isNamed, false));
            }
            Has result = statements(at(nodes, body).children(), scope);
            scope.tables().put(at(nodes, name).text(), renamed(result, names));
        } while (at(nodes, body + 1).is(","));
        return body + 1;
    }

    private Has insert(List<SqlTree> nodes, Scope scope) {
        int source = at(nodes, 3).is("as") ? 5 : 3;
        Has target = scope.table(at(nodes, 2).text());
        String alias = at(nodes, source - 1).text();
        int rest = find(nodes, source, "conflict", "returning");
        int query = Math.min(rest, at(nodes, source).isGroup() ? source + 1 : source);
        Has given = statement(nodes.subList(query, rest), scope.inner(List.of()));
        if (given.added() ? !target.added() : target.added() && isRequired) {
            lines.add(nodes.get(0).line());
        }
        return query(nodes.subList(rest, nodes.size()), scope, new ArrayList<>(List.of(new Item(alias, target))));
    }

    private Has query(List<SqlTree> nodes, Scope outer) {
        return query(nodes, outer, new ArrayList<>());
    }

    private Has query(List<SqlTree> nodes, Scope outer, List<Item> items) {
        List<List<SqlTree>> clauses = clauses(nodes);
        for (List<SqlTree> clause : clauses) {
            if (clause.get(0).is("from", "update")) {
                from(clause.subList(1, clause.size()), outer, items);
            }
        }
        Scope scope = outer.inner(items);
        Has result = Has.NONE;
        for (List<SqlTree> clause : clauses) {
            SqlTree keyword = clause.get(0);
            if (keyword.is("from", "update", "into", "for", "conflict")) {
                continue;
            }
            for (List<SqlTree> part : split(clause.subList(keyword.is("order") ? 2 : 1, clause.size()), ",")) {
                boolean isResultColumn = keyword.is("order")
                        && result.equals(Has.ORIGINAL)
                        && at(part, 0).is(column)
                        && at(part, 1).is("", "asc", "desc", "nulls");
                for (int i = keyword.is("set") || isResultColumn ? 1 : 0; i < part.size(); i++) {
                    use(part, i, scope);
                }
                if (keyword.is("select", "returning")) {
                    result = result.and(selected(part, items));
                }
            }
        }
        return result;
    }

    private static List<List<SqlTree>> clauses(List<SqlTree> nodes) {
        List<List<SqlTree>> clauses = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            boolean isOperator =
                    at(nodes, i - 1).is("distinct") && at(nodes, i - 2).is("is", "not");
            if (i == 0 || (nodes.get(i).is(CLAUSES) && !isOperator)) {
                clauses.add(new ArrayList<>());
            }
            clauses.get(clauses.size() - 1).add(nodes.get(i));
        }
        return clauses;
    }

    private Has selected(List<SqlTree> part, List<Item> items) {
        String last = at(part, part.size() - 1).text();
        if (last.endsWith("*")) {
            return of(items, last.replaceFirst("\\.?\\*", ""));
        }
        return new Has(last.equals(column) || last.endsWith("." + column), false);
    }

    /** Adds the items of a FROM list. A join's condition sees only the items of that join. */
    private void from(List<SqlTree> nodes, Scope outer, List<Item> items) {
        int using = find(nodes, 0, "using");
        if (using < find(nodes, 0, "join")) {
            // That of a DELETE.
            from(nodes.subList(0, using), outer, items);
            from(nodes.subList(using + 1, nodes.size()), outer, items);
            return;
        }
        for (List<SqlTree> joins : split(nodes, ",")) {
            int first = items.size();
            for (List<SqlTree> joined : split(joins, "join")) {
                int end = find(joined, 0, JOIN_WORDS);
                items.add(item(joined.subList(0, end), outer, items));
                Scope scope = outer.inner(List.copyOf(items.subList(first, items.size())));
                for (int i = end; i < joined.size(); i++) {
                    use(joined, i, scope);
                }
            }
        }
    }

    private Item item(List<SqlTree> nodes, Scope outer, List<Item> earlier) {
        int start = at(nodes, 0).is("lateral", "only") ? 1 : 0;
        SqlTree source = at(nodes, start);
        Scope lateral = outer.inner(List.copyOf(earlier));
        boolean isFunction = !source.isGroup() && at(nodes, start + 1).isGroup();
        Has has = outer.table(source.text());
        if (isFunction) {
            use(nodes, start + 1, lateral);
        } else if (source.isGroup() && at(source.children(), 0).is("select", "with", "values", "table", "(")) {
            has = statements(source.children(), start == 1 ? lateral : outer);
        } else if (source.isGroup()) {
            List<Item> joined = new ArrayList<>();
            from(source.children(), lateral, joined);
            has = of(joined, "");
        }
        int as = find(nodes, start, "as");
        String alias =
                as < nodes.size() ? at(nodes, as + 1).text() : source.text().replaceFirst(".*\\.", "");
        SqlTree names = at(nodes, as + 2);
        boolean isScalar = isFunction && alias.equals(column) && !names.isGroup();
        return new Item(alias, isScalar ? has.and(Has.ORIGINAL) : renamed(has, names));
    }

    private Has renamed(Has has, SqlTree names) {
        return names.isGroup() ? new Has(names.holds(column), has.added()) : has;
    }

    private void use(List<SqlTree> nodes, int index, Scope scope) {
        SqlTree node = nodes.get(index);
        if (node.isGroup()) {
            statements(node.children(), scope);
        } else if (node.is(column)) {
            boolean isColumn = !node.is("by", "between")
                    && !at(nodes, index - 1).is("as", "::", ".", "nulls", "over", "double")
                    && !at(nodes, index + 1).is("(", "=>", "'", "by", "first", "last");
            if (isColumn && scope.lookUp("").added()) {
                lines.add(node.line());
            }
        } else if (node.text().endsWith("." + column)) {
            if (scope.lookUp(node.text().replaceFirst("\\.[^.]*$", "")).added()) {
                lines.add(node.line());
            }
        }
    }

    private static Has of(List<Item> items, String alias) {
        return items.stream()
                .filter(item -> alias.isEmpty() || item.alias().equals(alias))
                .map(Item::has)
                .reduce(Has.NONE, Has::and);
    }
}

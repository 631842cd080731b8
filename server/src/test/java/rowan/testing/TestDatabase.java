package rowan.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import rowan.content.BundledWorld;
import rowan.content.Migrations;
import rowan.content.ScratchWorlds;
import rowan.database.DatabaseAddress;
import rowan.rules.Manifest;

/**
 * A database of a test's own on real PostgreSQL. Its queries share one connection in autocommit, and a failing one
 * throws an IllegalStateException with PostgreSQL's message and the SQLException as its cause.
 */
public final class TestDatabase implements AutoCloseable {
    private static final String EMPTY = "TEMPLATE template0 ENCODING 'UTF8'";
    private static final Map<BundledWorld, String> TEMPLATES = new ConcurrentHashMap<>();
    private static final Map<Map.Entry<BundledWorld, Set<String>>, String> WITH_MODULES = new ConcurrentHashMap<>();

    private final String name;
    private Connection connection;

    private TestDatabase(String options) {
        name = TestPostgres.create(options);
    }

    /** With no schema. */
    public static TestDatabase blank() {
        return new TestDatabase(EMPTY);
    }

    /** With no schema, in the C locale and this encoding. */
    public static TestDatabase encodedAs(String encoding) {
        return new TestDatabase("TEMPLATE template0 LOCALE_PROVIDER libc LOCALE 'C' ENCODING '" + encoding + "'");
    }

    /** With no schema, in this ICU locale. */
    public static TestDatabase inLanguage(String locale) {
        return new TestDatabase(EMPTY + " LOCALE_PROVIDER icu ICU_LOCALE '" + locale + "'");
    }

    /** With the engine's schema and no world. */
    public static TestDatabase engine() {
        return of(BundledWorld.NONE);
    }

    /** With the engine's schema and the bundled world. */
    public static TestDatabase starter() {
        return of(BundledWorld.STARTER);
    }

    public static TestDatabase of(BundledWorld world) {
        return new TestDatabase("TEMPLATE " + template(world));
    }

    /** With the engine's schema, no world, and the modules switched on that are off until enabled. */
    public static TestDatabase withEveryModule() {
        return of(BundledWorld.NONE, OptionalModules.optIn());
    }

    /** With these modules enabled as an operator would, by a content file. */
    public static TestDatabase of(BundledWorld world, Set<String> modules) {
        if (modules.isEmpty()) {
            return of(world);
        }
        return new TestDatabase("TEMPLATE "
                + WITH_MODULES.computeIfAbsent(Map.entry(world, modules), ignored -> {
                    String template = TestPostgres.create("TEMPLATE " + template(world));
                    enable(template, modules);
                    return template;
                }));
    }

    private static void enable(String database, Set<String> modules) {
        try {
            Path content = Files.createTempDirectory("rowan-modules");
            Files.write(content.resolve("R__modules.sql"), OptionalModules.switchOn(modules));
            try {
                Migrations.run(TestPostgres.address(database), Optional.empty(), Optional.of(content));
            } finally {
                FileUtils.deleteQuietly(content.toFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String template(BundledWorld world) {
        return TEMPLATES.computeIfAbsent(world, ignored -> {
            String template = TestPostgres.create(EMPTY);
            Migrations.run(TestPostgres.address(template), Optional.of(world), Optional.empty());
            fixSeed(template);
            return template;
        });
    }

    /** A world draws its own, with which a test that rolls dice would fail now and then. */
    private static void fixSeed(String database) {
        try (Connection connection = TestPostgres.address(database).connect();
                Statement statement = connection.createStatement()) {
            statement.execute(ScratchWorlds.FIX_SEED);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Adds a built-in module named "test", unchecked and last in order, whose manifest holds its systems' SQL. */
    public TestDatabase withModule(String yaml) {
        execute("INSERT INTO engine.modules (name, is_built_in, list_order, manifest, files, digest, is_installed,"
                + " is_enabled) VALUES ('test', true, 9999, $json$" + Manifest.tree(yaml)
                + "$json$, '{}', '', true, true)");
        return this;
    }

    public DatabaseAddress address() {
        return TestPostgres.address(name);
    }

    /** Runs one or more statements. */
    public synchronized void execute(String sql) {
        try (Statement statement = statement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** The first column of every row, as PostgreSQL prints it. NULL is null. */
    public synchronized List<String> column(String sql) {
        try (Statement statement = statement();
                ResultSet rows = statement.executeQuery(sql)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** The first column of the only row. */
    public String value(String sql) {
        List<String> values = column(sql);
        if (values.size() != 1) {
            throw new AssertionError("Expected one row but got " + values + " from: " + sql);
        }
        return values.get(0);
    }

    private Statement statement() throws SQLException {
        if (connection == null || connection.isClosed()) {
            connection = address().connect();
        }
        return connection.createStatement();
    }

    @Override
    public synchronized void close() {
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        } finally {
            TestPostgres.drop(name);
        }
    }
}

package rowan.database;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rowan.content.BundledWorld;
import rowan.content.Migrations;

/** A primary and its synchronous streaming replica, from the bundled PostgreSQL, with the engine's schema. */
final class ReplicatedPair implements AutoCloseable {
    final Node primary;
    final Node replica;

    private final Programs programs;
    private final String password;

    final class Node {
        private final Path cluster;
        private final int port;

        private Node(Path cluster, int port) {
            this.cluster = cluster;
            this.port = port;
        }

        void start() throws IOException {
            Programs.Result start = programs.run(
                    "pg_ctl", "start", "--wait", "--pgdata=" + cluster, "--log=" + cluster.resolve("start.log"));
            assertThat(start.succeeded()).as(start.output()).isTrue();
        }

        /** As in a crash. */
        void halt() throws IOException {
            programs.run("pg_ctl", "stop", "--mode=immediate", "--pgdata=" + cluster);
        }

        /** The postmaster first. */
        List<ProcessHandle> processes() throws IOException {
            ProcessHandle postmaster = ProcessHandle.of(
                            Postmaster.find(cluster).orElseThrow().pid())
                    .orElseThrow();
            return Stream.concat(Stream.of(postmaster), postmaster.children()).toList();
        }

        /** The first column of the rows, if it returns any. */
        List<String> run(String sql) throws SQLException {
            List<String> values = new ArrayList<>();
            try (Connection connection = addressOf(this).connect();
                    Statement statement = connection.createStatement()) {
                if (statement.execute(sql)) {
                    for (ResultSet rows = statement.getResultSet(); rows.next(); ) {
                        values.add(rows.getString(1));
                    }
                }
            }
            return values;
        }
    }

    ReplicatedPair(Path data) throws IOException {
        Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwxr-xr-x"));
        DataFolder folder = DataFolder.create(data);
        try (EmbeddedDatabase first = EmbeddedDatabase.openForCommand(data)) {
            Migrations.run(first.address(), Optional.of(BundledWorld.NONE), Optional.empty());
            primary = new Node(folder.cluster(), first.address().port());
        }
        programs = Programs.of(new Binaries(folder));
        password = Files.readString(folder.password()).strip();
        Path copy = folder.root().resolve("replica");
        try (Stream<Path> files = Files.walk(primary.cluster)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(primary.cluster.relativize(file)), COPY_ATTRIBUTES);
            }
        }
        Files.writeString(primary.cluster.resolve("rowan.conf"), "synchronous_standby_names = '*'\n", APPEND);
        primary.start();
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            replica = new Node(copy, free.getLocalPort());
        }
        Files.createFile(copy.resolve("standby.signal"));
        Files.writeString(
                copy.resolve("rowan.conf"),
                "port = %s\nprimary_conninfo = 'host=127.0.0.1 port=%s user=rowan password=%s'\n"
                        .formatted(replica.port, primary.port, password),
                APPEND);
        programs.chown(copy);
    }

    DatabaseAddress addressOf(Node... nodes) {
        List<String> hosts =
                Stream.of(nodes).map(node -> "127.0.0.1:" + node.port).toList();
        return DatabaseAddress.parse("postgres://rowan:" + password + "@" + String.join(",", hosts) + "/rowan");
    }

    @Override
    public void close() throws IOException {
        replica.halt();
        primary.halt();
    }
}

package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.Problem;
import rowan.content.Sql;
import rowan.testing.Tools;

/** Rowan and psql are given the same URL and environment, and a PostgreSQL whose certificate is for localhost. */
class DatabaseTlsIT {
    private static final String ENCRYPTION =
            "SELECT coalesce(version, 'plain') FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
    private static final String MAKE_FILES = """
            set -e; umask 077
            ec='-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes'
            for ca in ca wrong; do openssl req -x509 $ec -subj /CN=$ca -keyout $ca.key -out $ca.crt; done
            sign() { openssl x509 -req -CA ca.crt -CAkey ca.key -set_serial $2 -out $1.crt $3; }
            echo subjectAltName=DNS:localhost > names
            openssl req $ec -subj /CN=db -keyout server.key | sign server 1 '-extfile names'
            openssl req $ec -subj /CN=certified -keyout ec.key | sign ec 2
            openssl req -newkey rsa:2048 -nodes -subj /CN=certified -keyout rsa.key | sign rsa 3
            openssl rsa -in rsa.key -traditional -out old.key
            openssl pkcs8 -topk8 -nocrypt -in rsa.key -outform DER -out der.key
            openssl pkcs8 -topk8 -in ec.key -passout pass:phrase -out locked.key
            printf '[ca]\\ndefault_ca=own\\n[own]\\ndatabase=index\\ndefault_md=sha256\\ndefault_crl_days=9\\n' > ca.cnf
            : > index
            ca='openssl ca -config ca.cnf -cert ca.crt -keyfile ca.key'
            $ca -gencrl -out empty.crl; $ca -revoke server.crt; $ca -gencrl -out revoked.crl
            cat wrong.crt ca.crt > both.crt
            for home in trusting wary revoking certified; do mkdir -p $home/.postgresql; done
            cp ca.crt trusting/.postgresql/root.crt; cp wrong.crt wary/.postgresql/root.crt
            cp ca.crt revoking/.postgresql/root.crt; cp revoked.crl revoking/.postgresql/root.crl
            cp ec.crt certified/.postgresql/postgresql.crt; cp ec.key certified/.postgresql/postgresql.key
            printf '[wary]\\nsslmode=require\\nsslrootcert=%s/wrong.crt\\n' "$PWD" > .pg_service.conf
            """;

    @TempDir
    static Path files;

    private static EmbeddedDatabase database;
    private static int psqlVersion;

    @BeforeAll
    static void startPostgres() throws Exception {
        Tools.require("openssl");
        psqlVersion = Integer.parseInt(
                run(Map.of(), Tools.require("psql").toString(), "--version").replaceAll("(?s)\\D+(\\d+).*", "$1"));
        assertThat(run(Map.of(), "sh", "-c", MAKE_FILES)).doesNotStartWith("refused");
        Files.setPosixFilePermissions(files, PosixFilePermissions.fromString("rwxr-xr-x"));
        database = EmbeddedDatabase.openForCommand(files.resolve("data"));
        Path cluster = files.resolve("data/cluster");
        for (String name : List.of("server.crt", "server.key", "ca.crt")) {
            Files.setOwner(Files.copy(files.resolve(name), cluster.resolve(name)), Files.getOwner(cluster));
        }
        Files.writeString(cluster.resolve("pg_hba.conf"), """
                hostssl all certified all cert
                hostssl all encrypted all scram-sha-256
                host    all rowan,ann all scram-sha-256
                """);
        try (Connection admin = database.address().connect()) {
            Sql.execute(
                    admin, "CREATE USER ann PASSWORD 'p'; CREATE USER encrypted PASSWORD 'p'; CREATE USER certified");
            Sql.execute(admin, "ALTER SYSTEM SET ssl = on");
            Sql.execute(admin, "ALTER SYSTEM SET ssl_ca_file = 'ca.crt'");
            Sql.execute(admin, "SELECT pg_reload_conf()");
        }
        await().until(() -> rowan(url("ann@localhost", ""), environment("")).equals("TLSv1.3"));
    }

    @AfterAll
    static void stopPostgres() {
        if (database != null) {
            database.close();
        }
    }

    /** A tilde stands for the folder of the files. The first column is the oldest psql that knows the case. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            15 | ann@localhost       | sslmode=require                            | '' | TLSv1.3
            15 | ann@localhost       | sslmode=disable&sslrootcert=~/wrong.crt    | '' | plain
            15 | ann@localhost       | sslmode=require&sslrootcert=~/wrong.crt    | '' | refused.*SSL error
            15 | ann@127.0.0.1       | sslmode=require&sslrootcert=~/ca.crt       | '' | TLSv1.3
            15 | ann@localhost       | ssl=true                                   | '' | TLSv1.3
            15 | ann@localhost       | requiressl=1&sslrootcert=~/wrong.crt       | '' | refused.*SSL error
            15 | ann@127.0.0.1       | sslmode=verify-ca&sslrootcert=~/both.crt   | '' | TLSv1.3
            15 | ann@localhost       | sslmode=verify-ca&sslrootcert=~/server.crt | '' | refused.*no self-signed root
            15 | ann@localhost       | sslmode=verify-full&sslrootcert=~/ca.crt   | '' | TLSv1.3
            15 | ann@127.0.0.1       | sslmode=verify-full&sslrootcert=~/ca.crt   | '' | refused.*hostname 127.0.0.1
            15 | ann@localhost       | sslmode=verify-full                        | '' | refused.*root.crt does not exist
            15 | ann@localhost       | sslrootcert=~/wrong.crt                    | '' | plain
            15 | encrypted@localhost | sslrootcert=~/wrong.crt                    | '' | refused.*no encryption
            15 | encrypted@localhost | sslmode=allow                              | '' | TLSv1.3
            15 | encrypted@localhost | sslmode=allow&sslrootcert=~/wrong.crt      | '' | refused
            15 | ann@localhost       | ssl_max_protocol_version=TLSv1.2           | '' | TLSv1.2
            15 | ann@localhost       | channel_binding=require&sslsni=0           | '' | TLSv1.3
            15 | ann@localhost       | channel_binding=require&sslmode=disable    | '' | refused.*(?i)channel binding
            15 | ann@localhost       | gssencmode=require                         | '' | refused
            15 | ann@localhost       | sslmode=verify-full                 | HOME=~/trusting | TLSv1.3
            15 | ann@localhost       | sslmode=require                     | HOME=~/wary     | refused.*SSL error
            15 | ann@localhost       | sslmode=require                     | HOME=~/revoking | refused.*revoked
            15 | ann@localhost       | sslmode=require&sslcrl=~/empty.crl  | HOME=~/revoking | TLSv1.3
            15 | ann@localhost       | ''              | PGSSLMODE=require PGSSLROOTCERT=~/wrong.crt | refused.*SSL error
            15 | ann@localhost       | ''              | PGREQUIRESSL=1 HOME=~/wary                  | refused.*SSL error
            15 | ann@localhost       | sslmode=require | PGSSLMODE=disable                           | TLSv1.3
            15 | ann@localhost       | ''              | PGSERVICE=wary PGSSLMODE=disable            | refused.*SSL error
            15 | ann@localhost       | service=wary&sslrootcert=~/ca.crt        | '' | TLSv1.3
            15 | ann@localhost       | service=absent                           | '' | refused.*service absent
            15 | ann@localhost       | sslmod=require                           | '' | refused.*sslmod in
            15 | certified@localhost | sslmode=require                          | '' | refused.*certificate
            15 | certified@localhost | sslcert=~/ec.crt&sslkey=~/ec.key         | '' | TLSv1.3
            15 | certified@localhost | sslcert=~/rsa.crt&sslkey=~/old.key       | '' | TLSv1.3
            15 | certified@localhost | sslcert=~/rsa.crt&sslkey=~/der.key       | '' | TLSv1.3
            15 | certified@localhost | sslcert=~/rsa.crt&sslkey=~/ec.key        | '' | refused.*sslkey
            15 | certified@localhost | sslkey=~/locked.key&sslpassword=phrase   | PGSSLCERT=~/ec.crt | TLSv1.3
            15 | certified@localhost | sslkey=~/locked.key&sslpassword=other    | PGSSLCERT=~/ec.crt | refused.*passphrase
            15 | certified@localhost | ''                                       | HOME=~/certified   | TLSv1.3
            16 | certified@localhost | sslcertmode=disable&sslmode=require      | HOME=~/certified   | refused.*certificate
            16 | ann@localhost       | sslrootcert=system                 | ''                     | refused.*PKIX
            16 | ann@localhost       | sslrootcert=system                 | SSL_CERT_FILE=~/ca.crt | TLSv1.3
            16 | ann@127.0.0.1       | sslrootcert=system                 | SSL_CERT_FILE=~/ca.crt | refused.*hostname
            16 | ann@localhost       | sslrootcert=system&sslmode=require | SSL_CERT_FILE=~/ca.crt | refused.*verify-full
            16 | ann@localhost       | require_auth=scram-sha-256            | '' | TLSv1.3
            16 | ann@localhost       | require_auth=!scram-sha-256           | '' | refused.*(?i)authentication
            17 | ann@localhost       | sslnegotiation=direct&sslmode=require | '' | TLSv1.3
            17 | ann@localhost       | sslnegotiation=direct                 | '' | refused.*sslmode=require
            """)
    void aUrlMeansWhatItDoesToPsql(int since, String login, String query, String variables, String outcome)
            throws Exception {
        String url = url(login, query);
        Map<String, String> environment = environment(variables);
        assertThat(rowan(url, environment)).containsPattern("(?s)^" + outcome);
        if (psqlVersion >= since) {
            assertThat(run(environment, "psql", "-XAtwc", ENCRYPTION, url))
                    .startsWith(outcome.startsWith("refused") ? "refused" : outcome);
        }
    }

    @ParameterizedTest
    @CsvSource({"sslrootcert", "sslcrl", "sslcert"})
    void aNamedFileThatIsMissingIsNotPassedOver(String setting) {
        assertThat(rowan(url("ann@localhost", setting + "=~/typo"), environment("HOME=~/trusting")))
                .contains(setting + " " + files.resolve("typo") + " does not exist");
    }

    @Test
    void theUrlForOtherJdbcToolsVerifiesToo() throws SQLException {
        String url = url("ann@localhost", "sslmode=require");
        DriverManager.getConnection(DatabaseAddress.parse(url, environment("HOME=~/trusting"))
                        .jdbcUrl())
                .close();
        String wary = DatabaseAddress.parse(url, environment("HOME=~/wary")).jdbcUrl();
        assertThat(wary).doesNotContain("rowan.database");
        assertThatThrownBy(() -> DriverManager.getConnection(wary)).hasMessageContaining("SSL error");
    }

    private static String url(String login, String query) {
        return "postgres://%s:%s/rowan?%s"
                .formatted(login, database.address().port(), query.replace("~", files.toString()));
    }

    private static Map<String, String> environment(String variables) {
        Map<String, String> environment = new HashMap<>();
        for (String variable : ("HOME=~ PGPASSWORD=p " + variables).split(" ")) {
            String[] halves = variable.replace("~", files.toString()).split("=", 2);
            environment.put(halves[0], halves[1]);
        }
        return environment;
    }

    private static String rowan(String url, Map<String, String> environment) {
        try (Connection connection = DatabaseAddress.parse(url, environment).connect()) {
            return Sql.column(connection, ENCRYPTION).get(0);
        } catch (SQLException | Problem e) {
            return "refused: " + e.getMessage();
        }
    }

    private static String run(Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(files.toFile()).redirectErrorStream(true);
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().putAll(environment);
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return process.waitFor() == 0 ? output : "refused: " + output;
    }
}

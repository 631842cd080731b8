package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.Driver;
import rowan.Problem;

class DatabaseAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ann:pw@db/world                          | postgresql://ann:pw@db:5432/world
            postgresql://ann@db_1:6000                          | postgresql://ann@db_1:6000/ann
            postgres://a%40b:p%2F+w@db/my%20world               | postgresql://a%40b:p%2F%2Bw@db:5432/my%20world
            postgres://ann:p@s:s@db/w                           | postgresql://ann:p%40s%3As@db:5432/w
            postgres://one:1,[::1]:2,three/w                    | postgresql://one:1,[::1]:2,three:5432/w?target_session_attrs=read-write
            postgres:///w?host=db&port=7&user=ann               | postgresql://ann@db:7/w
            postgres://db/w?sslmode=require&connect_timeout=3   | postgresql://db:5432/w?sslmode=require&connect_timeout=3
            jdbc:postgresql://db/w?user=a@b&password=p+w        | postgresql://a%40b:p%20w@db:5432/w
            jdbc:postgresql://db/w?ssl=true&prepareThreshold=1  | postgresql://db:5432/w?sslmode=verify-full
            """)
    void everyFormBecomesAUrlForPsql(String given, String expected) {
        assertThat(DatabaseAddress.parse(given, Map.of()).psqlUrl()).isEqualTo(expected);
    }

    @Test
    void theDriverReadsBackWhatWasGiven() {
        var address = DatabaseAddress.parse("postgres://ann:p%26+%25é@a:1,b:2/w?target_session_attrs=read-write");
        assertThat(Driver.parseURL(address.withDatabase("x y").jdbcUrl(), new Properties()))
                .containsEntry("password", "p&+%é")
                .containsEntry("PGHOST", "a,b")
                .containsEntry("PGPORT", "1,2")
                .containsEntry("PGDBNAME", "x y")
                .containsEntry("targetServerType", "primary");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://                        | postgresql://bob:pw@far:7/other
            postgres://ann@db/w                | postgresql://ann:pw@db:7/w
            postgres://db:1?dbname=w&user=ann  | postgresql://ann:pw@db:1/w
            postgres://?host=::1,b&port=1,2    | postgresql://bob:pw@[::1]:1,b:2/other?target_session_attrs=read-write
            jdbc:postgresql://db/w?user=ann    | postgresql://ann@db:5432/w
            """)
    void theEnvironmentGivesWhatALibpqUrlLeavesOut(String given, String expected) {
        var environment =
                Map.of("PGHOST", "far", "PGPORT", "7", "PGDATABASE", "other", "PGUSER", "bob", "PGPASSWORD", "pw");
        assertThat(DatabaseAddress.parse(given, environment).psqlUrl()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hostaddr=secret         | TERM        | hostaddr in the database URL
            socketTimeout=secret    | TERM        | socketTimeout in the database URL
            sslmode=secret          | TERM        | it must be disable or allow
            sslmode=                | PGSSLMODE   | sslmode in the database URL
            sslcertmode=require     | TERM        | sslcertmode in the database URL
            passfile=secret         | TERM        | PGPASSFILE
            sslmode=require         | PGSSLCRLDIR | PGSSLCRLDIR in the environment
            sslrootcert=system      | SSL_CERT_DIR | SSL_CERT_DIR
            """)
    void whatCannotBeHonouredIsRefusedByName(String query, String variable, String named) {
        assertThatThrownBy(() -> DatabaseAddress.parse("postgres://db/w?" + query, Map.of(variable, "secret")))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(named)
                .hasMessageNotContaining("secret");
    }

    @Test
    void toStringHasNoPassword() {
        assertThat(DatabaseAddress.parse("postgres://ann:secret@db/w?sslpassword=secret"))
                .hasToString("postgresql://ann@db:5432/w");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mysql://ann:secret@db/w",
                "postgres://ann:secret/more@db/w",
                "postgres://ann:12/secret@db/w",
                "postgres://ann:secret%@db/w",
                "postgres://ann:secret@db:99999/w",
                "postgres://ann:secret@%2Fvar%2Frun/w",
                ""
            })
    void aMalformedUrlIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> DatabaseAddress.parse(url))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("postgres://USER:PASSWORD@HOST")
                .hasMessageNotContaining("secret");
    }
}

package rowan.content;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Files as editors save them and as people name them. */
class SavedFilesTest extends ContentFixture {
    private static final String PROSE = "The café’s “menu” — £3, ${price}?\nNaïve.";
    private static final String CLEAN = "-- A café\nSELECT world.room('KEY', 'Café', '" + PROSE + "');\n";

    @Test
    void everyWayOfSavingGivesTheSameRoom() throws IOException {
        String windows = CLEAN.replace("\n", "\r\n");
        Map<String, Charset> forms = new LinkedHashMap<>();
        forms.put(CLEAN, UTF_8);
        forms.put("\uFEFF" + CLEAN, UTF_8);
        forms.put(CLEAN.replace('\n', '\r'), UTF_8);
        forms.put(CLEAN.strip(), UTF_8);
        forms.put(CLEAN.replace(";\n", ""), UTF_8);
        forms.put(CLEAN + "\uFEFFSELECT 1;\n\u001A", UTF_8);
        forms.put("\uFEFF" + windows, UTF_16LE);
        forms.put("\uFEFF\n" + windows, UTF_16BE);
        forms.put(windows, Charset.forName("windows-1252"));
        Path folder = Files.createDirectory(content.resolve("my zones"));
        int count = 0;
        for (var form : forms.entrySet()) {
            String text = form.getKey().replace("KEY", "t/" + ++count);
            Files.writeString(folder.resolve("V" + count + "__a room.sql"), text, form.getValue());
        }
        apply();
        assertThat(database.column("SELECT description FROM room_components WHERE title = 'Café'"))
                .hasSize(9)
                .containsOnly(PROSE);
    }

    @Test
    void savingAnAppliedFileInAnotherEncodingIsNoEdit() throws IOException {
        write("V1__a.sql", CLEAN);
        apply();
        Files.writeString(content.resolve("V1__a.sql"), "\uFEFF" + CLEAN.replace("\n", "\r\n"), UTF_16LE);
        assertThat(apply()).isEmpty();
    }

    @Test
    void textThatWouldBeGarbledIsRefusedAtItsLine() throws IOException {
        Path file = content.resolve("V1__a.sql");
        Files.writeString(file, "SELECT 1;\nSELECT 'мельница';", Charset.forName("windows-1251"));
        assertThatThrownBy(this::apply).hasMessageContainingAll("V1__a.sql:2:", "Save it as UTF-8");
        Files.writeString(file, "SELECT 1;\nSELECT 'Stary młyn, góra';", Charset.forName("windows-1250"));
        assertThatThrownBy(this::apply).hasMessageContainingAll("V1__a.sql:2:", "nor Windows-1252");
        Files.write(file, new byte[] {'-', '-', (byte) 0xC3, (byte) 0xA9, '\n', '\n', '-', '-', (byte) 0xE9, '\n'});
        assertThatThrownBy(this::apply).hasMessageContainingAll("V1__a.sql:3:", "not UTF-8 throughout");
    }

    @Test
    void aMisnamedFileIsRefusedWithItsFault() throws IOException {
        Map<String, String> faults = Map.of(
                "V1_x.sql", "needs two underscores",
                "R_x.sql", "needs two underscores",
                "v2__x.sql", "must be a capital",
                "V3__x.sql.txt", "must end in .sql",
                "V5__x.SQL", "must end in .sql",
                "V6__x", "must end in .sql",
                "R1__x.sql", "has no version",
                "mill.sql", "must start with V");
        for (var fault : faults.entrySet()) {
            write(fault.getKey(), MILL);
            assertThatThrownBy(this::apply).hasMessageContainingAll(fault.getKey(), "never run", fault.getValue());
            Files.delete(content.resolve(fault.getKey()));
        }
    }
}

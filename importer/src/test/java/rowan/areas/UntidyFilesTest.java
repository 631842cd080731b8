package rowan.areas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rowan.importing.Importer;

class UntidyFilesTest {
    private static final String LETTER = "Dear reader,\n\n#1 rule ~ see the\n#ROOMS section below. It cost $5.\n\n";

    enum Untidiness {
        CRLF,
        CR_ALONE,
        STRAY_CR,
        LATIN_1,
        BYTE_ORDER_MARK,
        UPPER_CASE_NAMES,
        BLANKS_AFTER_TILDES,
        A_LETTER_FIRST,
        NO_LAST_TERMINATOR,
        NO_SECTION_TERMINATORS,
        DOS_END_OF_FILE
    }

    @TempDir
    private Path folder;

    @ParameterizedTest
    @EnumSource
    void importsLikeACleanFile(Untidiness untidiness) throws IOException {
        for (String dialect : Fixtures.DIALECTS) {
            Path copy = Files.createDirectory(folder.resolve(dialect));
            for (Map.Entry<String, String> file : Fixtures.files(dialect).entrySet()) {
                String name = untidiness == Untidiness.UPPER_CASE_NAMES
                        ? file.getKey().toUpperCase(Locale.ROOT)
                        : file.getKey();
                Charset charset =
                        untidiness == Untidiness.LATIN_1 ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8;
                Files.writeString(copy.resolve(name), change(untidiness, name).apply(file.getValue()), charset);
            }
            AreaWorld clean = Fixtures.read(Fixtures.path(dialect));
            AreaWorld untidy = Fixtures.read(copy);
            assertThat(untidy.errors()).isEmpty();
            assertThat(untidy.counts()).isEqualTo(clean.counts());
            assertThat(Importer.convert(untidy, Importer.Options.DEFAULT).files())
                    .isEqualTo(Importer.convert(clean, Importer.Options.DEFAULT).files());
        }
    }

    private static UnaryOperator<String> change(Untidiness untidiness, String name) {
        return text -> switch (untidiness) {
            case CRLF -> text.replace("\n", "\r\n");
            case CR_ALONE -> text.replace('\n', '\r');
            case STRAY_CR -> text.replace("\n", "\n\r").replace("~", "\r~");
            case LATIN_1, UPPER_CASE_NAMES -> text;
            case BYTE_ORDER_MARK -> "\uFEFF" + text;
            case BLANKS_AFTER_TILDES -> text.replace("~\n", "~ \t\n");
            case A_LETTER_FIRST -> name.endsWith(".hlp") || name.startsWith("socials") ? text : LETTER + text;
            case NO_LAST_TERMINATOR -> text.replaceFirst("\\s*#?\\$~?\\s*\\z", "");
            case NO_SECTION_TERMINATORS -> text.replaceAll("(?m)^(#0|S|0 \\$~|End)\n(?=\n|#)", "");
            case DOS_END_OF_FILE -> text + "\032";
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            merc/orchard.are; #MOBILES;          #AUTHOR Pickers~;     3;  looks like SMAUG
            merc/orchard.are; #MOBILES;          #TRIGGERS;            3;  it has the section '#TRIGGERS'
            merc/orchard.are; Orchard~;          Orchard~/K trees~/L 1~; 2; looks like ACK
            merc/orchard.are; 0 0 0 2/2 0 0;     0~ 0~ 0~ 2~/2 0 0;    29; looks like Envy
            merc/orchard.are; 0 0 0 2/2 0 0;     0 0 0 2 0/1 2 0 P;    30; looks like ROM 2.3
            merc/orchard.are; #1000/wasp;        #QQ00/wasp;           4;  is a template
            rom/quarry.are;   ABG HJ 200 0;      ABG HJ 200 S;         31; looks like ROM 2.3
            rom/quarry.are;   ABG HJ 200 0;      ABG HJ B 200 0;       31; looks like ROT
            rom/quarry.are;   ABG HJ 200 0;      ABG HJ 0 200 0;       31; looks like ROT
            rom/quarry.are;   2d6+110;           many;                 32; expected hit dice such as 2d6+3 in mobile 900
            circle/7.wld;     2 702 701;         2 702;                12; target in room 700, but found '2 702'
            circle/7.wld;     #700;              #XX00;                1;  is a template
            circle/7.zon;     G 1 702 5;         Q 1 702 5;            8;  expected a reset
            """)
    void aFileThatCannotBeReadGetsItsLineAndCause(String name, String from, String to, int line, String cause)
            throws IOException {
        String text = Fixtures.text(name).replace(from.replace('/', '\n'), to.replace('/', '\n'));
        Path file = Fixtures.write(folder.resolve(name), text);
        AreaWorld world = Fixtures.read(file);
        assertThat(world.errors())
                .singleElement()
                .asString()
                .startsWith(file + ":" + line + ": ")
                .contains(cause);
        assertThat(world.zones()).isEmpty();
        assertThat(world.counts()).isEqualTo(new Counts(0, 0, 0, 0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "circle/7.wld, Nets hang, 26",
        "circle/7.wld, 1 702, 32",
        "circle/7.mob, 3d8, 9",
        "circle/7.zon, M 0 701 2 70, 9",
        "circle/7.shp, 1.25, 5",
        "rom/quarry.are, Dust has, 28",
        "rom/quarry.are, sit stand, 35",
        "merc/orchard.are, M 1 1000 4 10, 52"
    })
    void aFileThatIsCutShortSaysSo(String name, String last, int line) throws IOException {
        String text = Fixtures.text(name);
        Path file = Fixtures.write(folder.resolve(name), text.substring(0, text.indexOf(last) + last.length()));
        assertThat(Fixtures.read(file).errors())
                .singleElement()
                .asString()
                .startsWith(file + ":" + line + ": the file is cut short");
    }

    @Test
    void anotherCodePageIsRefusedAtItsLine() throws IOException {
        String text =
                Fixtures.text("circle/7.wld").replaceAll("\\P{ASCII}", "e").replace("Nets hang", "Старая мельница");
        Path file = Files.writeString(folder.resolve("7.wld"), text, Charset.forName("windows-1251"));
        assertThat(Fixtures.read(file).errors())
                .singleElement()
                .asString()
                .startsWith(file + ":26: ")
                .contains("Save it as UTF-8");
    }

    @Test
    void noCutPassesInSilence() throws IOException {
        for (String name : List.of("circle/7.wld", "circle/7.obj", "tba/8.zon", "rom/quarry.are")) {
            String text = Fixtures.text(name);
            for (int length = 0; length < text.lastIndexOf('$'); length++) {
                AreaWorld world = Fixtures.read(Fixtures.write(folder.resolve(name), text.substring(0, length)));
                assertThat(!world.errors().isEmpty()
                                || world.warnings().toString().contains("check that it is whole"))
                        .as("%s cut to %d", name, length)
                        .isTrue();
            }
        }
    }
}

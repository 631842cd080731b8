package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import rowan.testing.AreaSamples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Whatever an import drops or alters must be in its report. */
class ImportReportTest {
    private static final Path RESOURCES = Path.of("src/test/resources");

    private final Path folder;
    private final StringWriter printed = new StringWriter();

    ImportReportTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @ParameterizedTest(name = "{3}")
    @CsvFileSource(resources = "/importing/dropped.csv", delimiter = '|')
    void aChangeThatCannotBeImportedIsCounted(String file, String from, String to, String expected) throws IOException {
        int before = count(report(changed(file, from, from)), expected);
        assertThat(count(report(changed(file, from, to)), expected)).isGreaterThan(before);
    }

    @Test
    void aDoorIsCountedOnlyIfItsSidesDisagree() throws IOException {
        String entry = "door whose sides reset differently: area-7/700-door-north";
        assertThat(count(report(AreaSamples.path("circle")), entry)).isOne();
        Path agreeing = changed("circle/7.zon", "D 0 700 0 2", "D 0 700 0 2 / D 0 701 2 2");
        assertThat(count(report(agreeing), entry)).isZero();
    }

    @Test
    void aCommentThatStartsWithANumberIsNoField() throws IOException {
        Path commented = changed("circle/7.zon", "G 1 702 5", "G 1 702 5      2 keys");
        assertThat(count(report(commented), "extra field: reset")).isZero();
    }

    @Test
    void roomsInAClosedZoneCannotBeReached() throws IOException {
        JsonNode report = report(RESOURCES.resolve("importing/cases/closed-zone"));
        assertThat(printed.toString()).contains("1 room cannot be reached from room 56000", "zone 561 is closed");
        assertThat(report.path("unreachable_rooms").asInt(-1)).isEqualTo(1);
        assertThat(report.at("/unreachable/0/room").intValue()).isEqualTo(56100);
        assertThat(report.at("/unreachable/0/reason").asString()).isEqualTo("in a closed zone");
    }

    @Test
    void aOneWayExitLeadsOnlyOneWay() throws IOException {
        Path open = changed("importing/cases/closed-zone/561.zon", " a 0", " 0 0");
        assertThat(report(open).path("unreachable_rooms").asInt(-1)).isZero();
        Files.writeString(
                open.resolve("560.wld"),
                Files.readString(open.resolve("560.wld")).replace("56100", "-1"));
        assertThat(report(open).at("/unreachable/0/reason").asString()).isEqualTo("with no way in");
        assertThat(report(open, "--start", "56100").path("unreachable_rooms").asInt(-1))
                .isZero();
    }

    @Test
    void aLockNeedsAKeyThatCanBeReached() throws IOException {
        // The ferryman has the key, and sits behind the door.
        assertThat(report(AreaSamples.path("circle"))
                        .at("/unreachable/0/reason")
                        .asString())
                .isEqualTo("behind a lock whose key cannot be had");
        Path outside = changed("circle/7.zon", "M 0 700 1 701", "M 0 700 1 700");
        assertThat(report(outside).path("unreachable_rooms").asInt(-1)).isZero();
    }

    @Test
    void aZoneLineThatFitsNeitherLayoutIsRefused() throws IOException {
        assertThat(run(changed("importing/cases/zone-header/500.zon", "50099 30 2 0", "50099 50000 30 2")))
                .isEqualTo(1);
        assertThat(printed.toString()).contains("500.zon:3: the zone's lowest vnum, 50099, is above its highest");
    }

    @Test
    void aTemplateIsNamedAsOne() {
        assertThat(run(RESOURCES.resolve("importing/cases/template-vnums"))).isEqualTo(1);
        assertThat(printed.toString()).contains("hut.wld:1: this file is a template");
    }

    /** A copy of the file's folder, with one change. A slash between spaces stands for a line break. */
    private Path changed(String file, String from, String to) throws IOException {
        Path original = file.startsWith("importing/") ? RESOURCES.resolve(file) : AreaSamples.path(file);
        Path copy = folder.resolve("source");
        try (Stream<Path> files = Files.list(original.resolve("..").normalize())) {
            for (Path each : files.filter(Files::isRegularFile).toList()) {
                AreaSamples.write(copy.resolve(each.getFileName()), Files.readString(each));
            }
        }
        String text = Files.readString(original);
        assertThat(text).contains(from.replace(" / ", "\n"));
        Files.writeString(
                copy.resolve(original.getFileName()), text.replace(from.replace(" / ", "\n"), to.replace(" / ", "\n")));
        return copy;
    }

    private static int count(JsonNode report, String kindAndName) {
        String[] parts = kindAndName.split(": ", 2);
        return (int) report.path("unsupported")
                .path(parts[0])
                .path("list")
                .valueStream()
                .filter(entry -> entry.get("name").asString().equals(parts[1]))
                .count();
    }

    private JsonNode report(Path source, String... options) throws IOException {
        assertThat(run(source, options)).as(printed::toString).isZero();
        return JsonMapper.shared().readTree(Files.readString(folder.resolve("report.json")));
    }

    private int run(Path source, String... options) {
        List<String> arguments = new ArrayList<>(List.of("import", source.toString()));
        arguments.addAll(List.of("--out", folder.resolve("out").toString()));
        arguments.addAll(List.of("--report", folder.resolve("report.json").toString()));
        arguments.addAll(List.of(options));
        PrintWriter writer = new PrintWriter(printed);
        return Main.run(Map.of(), writer, writer, arguments.toArray(String[]::new));
    }
}

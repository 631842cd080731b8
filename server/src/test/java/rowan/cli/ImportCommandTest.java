package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.AreaSamples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ImportCommandTest {
    private static final Path QUARRY = AreaSamples.path("rom/quarry.are");

    @TempDir
    private Path folder;

    private record Run(int status, String out, String err) {}

    @Test
    void writesAFileForEachZoneAndAReport() throws IOException {
        Path report = folder.resolve("reports/import.json");
        Run run = run(QUARRY, AreaSamples.path("merc"), "--report", report);
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains(
                        "Read 2 files: 3 rooms, 3 exits, 2 mobiles, 5 objects, 9 resets, 1 shop.",
                        "1  special procedure: spec_guard",
                        "Wrote 2 files");
        JsonNode json = JsonMapper.shared().readTree(Files.readString(report));
        assertThat(Stream.of("rooms", "exits", "mobiles", "objects", "resets", "shops")
                        .map(name -> json.get(name).intValue()))
                .containsExactly(3, 3, 2, 5, 9, 1);
        assertThat(json.at("/unsupported/script/count").intValue()).isEqualTo(4);
        assertThat(json.at("/unsupported/special procedure/list/0/file").asString())
                .isEqualTo(QUARRY.toString());
        assertThat(out().toFile().list())
                .containsExactlyInAnyOrder(
                        json.at("/files_written/0").asString(),
                        json.at("/files_written/1").asString());
    }

    @Test
    void oneBadFileWritesNothingUnlessAskedToKeepGoing() throws IOException {
        Path bad = AreaSamples.write(folder.resolve("bad.are"), "#AREA Pit~\n#ROOMS\n\033[2J\n");
        Path report = folder.resolve("report.json");
        Run refused = run(QUARRY, bad, "--report", report);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err())
                .contains(bad + ":3: expected the next room", "--keep-going")
                .doesNotContain("\033");
        assertThat(folder.toFile().list()).containsExactly("bad.are");

        assertThat(run(bad, "--keep-going").status()).isEqualTo(1);
        Run kept = run(QUARRY, bad, "--report", report, "--keep-going");
        assertThat(kept.status()).isZero();
        assertThat(kept.err()).contains(bad + ":3: ");
        assertThat(out().toFile().list()).hasSize(1);
        assertThat(JsonMapper.shared()
                        .readTree(Files.readString(report))
                        .at("/errors/0/line")
                        .intValue())
                .isEqualTo(3);
    }

    @Test
    void replacesOnlyWhatItWroteAndNobodyEdited() throws IOException {
        run(QUARRY);
        Path written = Objects.requireNonNull(out().toFile().listFiles())[0].toPath();
        String first = Files.readString(written);
        Path own = AreaSamples.write(out().resolve("R__own.sql"), "-- Mine.");
        assertThat(run(QUARRY).out()).contains("1 needed no change");
        assertThat(run(QUARRY, "--start", 901).out()).contains("Replaced " + written.getFileName());

        String edited = Files.readString(written).replace("narrow", "wide");
        Files.writeString(written, edited);
        Run refused = run(QUARRY);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains(written.getFileName().toString(), "--overwrite");
        assertThat(Files.readString(written)).isEqualTo(edited);

        assertThat(run(QUARRY, "--overwrite").status()).isZero();
        assertThat(Files.readString(written)).isEqualTo(first);
        assertThat(own).hasContent("-- Mine.");
    }

    @Test
    void aPrefixKeepsTwoImportsApart() {
        run(QUARRY, "--prefix", "east");
        run(QUARRY, "--prefix", "west");
        assertThat(out().toFile().list()).hasSize(2);
    }

    @Test
    void mistakesInFlagsWriteNothing() throws IOException {
        assertThat(run(QUARRY, "--start", 5).err()).contains("rowan: --start 5");
        assertThat(run(QUARRY, "--report", folder).err()).contains("cannot write", "--report");
        assertThat(out()).doesNotExist();
        Files.writeString(out(), "");
        assertThat(run(QUARRY).err()).contains("is a file");
    }

    @Test
    void progressIsOneLineThatLeavesNoTrace() {
        StringWriter terminal = new StringWriter();
        try (ProgressLine progress = new ProgressLine(new PrintWriter(terminal), true)) {
            progress.show("long");
            progress.show("ab");
        }
        assertThat(terminal).hasToString("\rlong\rab  \r  \r");
    }

    private Path out() {
        return folder.resolve("out");
    }

    private Run run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] all = Stream.concat(Stream.of("import", "--out", out()), Stream.of(arguments))
                .map(Object::toString)
                .toArray(String[]::new);
        int status = Main.run(Map.of(), new PrintWriter(out), new PrintWriter(err), all);
        return new Run(status, out.toString(), err.toString());
    }
}

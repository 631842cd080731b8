package rowan.areas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
    @TempDir
    private Path folder;

    @Test
    void anAreaListDecidesWhatIsReadAndInWhatOrder() throws IOException {
        Fixtures.write(folder.resolve("QUARRY.ARE"), Fixtures.text("rom/quarry.are"));
        Fixtures.write(folder.resolve("orchard.are"), Fixtures.text("merc/orchard.are"));
        Path draft = Fixtures.write(folder.resolve("old/draft.are"), "#AREA unfinished");
        Path list = Fixtures.write(
                folder.resolve("AREA.LST"), "quarry.are\r\ngone.are\r\norchard.are\r\n$\r\nold/draft.are\r\n");
        AreaWorld world = Fixtures.read(folder);
        assertThat(world.errors()).isEmpty();
        assertThat(world.zones()).extracting(Zone::id).containsExactly("quarry", "orchard");
        assertThat(world.leftOut()).singleElement().hasToString(draft + ": area.lst does not list it");
        assertThat(world.warnings()).singleElement().hasToString(list + ":2: it lists 'gone.are', which is not there");
    }

    @Test
    void aFileThatAnIndexLeavesOutCanBeGivenAsWell() throws IOException {
        Path listed = Fixtures.write(folder.resolve("wld/7.wld"), Fixtures.text("circle/7.wld"));
        Path unlisted = Fixtures.write(folder.resolve("wld/8.wld"), Fixtures.text("tba/8.wld"));
        Fixtures.write(folder.resolve("wld/index"), "7.wld\n$\n");
        assertThat(Fixtures.read(folder).leftOut()).singleElement().hasToString(unlisted + ": index does not list it");
        assertThat(Fixtures.read(folder).counts().rooms()).isEqualTo(2);
        AreaWorld both = Fixtures.read(folder, unlisted, listed);
        assertThat(both.leftOut()).isEmpty();
        assertThat(both.counts().rooms()).isEqualTo(4);
    }

    @Test
    void contentDecidesWhereTheNameDoesNot() throws IOException {
        Path area = Fixtures.write(folder.resolve("orchard.txt"), Fixtures.text("merc/orchard.are"));
        Path mobiles = Fixtures.write(folder.resolve("creatures"), Fixtures.text("circle/7.mob"));
        assertThat(Fixtures.read(folder).counts().mobiles()).isEqualTo(1);
        assertThat(Fixtures.read(area, mobiles).counts().mobiles()).isEqualTo(3);
        Fixtures.write(folder.resolve("quarry.wld"), Fixtures.text("rom/quarry.are"));
        assertThat(Fixtures.read(folder).zones()).extracting(Zone::dialect).containsExactly(Dialect.ROM);
        assertThat(Fixtures.read(folder).leftOut())
                .singleElement()
                .asString()
                .startsWith(area + ": it looks like an area");
    }

    @Test
    void theFirstOfADuplicatedVnumIsKept() throws IOException {
        Path first = Fixtures.path("merc/orchard.are");
        Path second = Fixtures.write(
                folder.resolve("orchard.are"), Fixtures.text("merc/orchard.are").replace("Under", "Among"));
        AreaWorld world = Fixtures.read(first, second);
        assertThat(world.counts().rooms()).isEqualTo(2);
        assertThat(world.zones()).extracting(Zone::id).containsExactly("orchard", "orchard-2");
        assertThat(world.zones())
                .flatExtracting(Zone::rooms)
                .extracting(Room::name)
                .containsExactly("Under the Trees");
        assertThat(world.warnings())
                .hasSize(4)
                .first()
                .asString()
                .startsWith(second + ":42: room 1000 is a duplicate of the one at " + first + ":42");
    }

    @Test
    void aZipIsReadWhereItLies() throws IOException {
        Map<String, String> entries = new TreeMap<>();
        Fixtures.files("circle").forEach((name, text) -> entries.put("world\\" + name, text));
        entries.put("../orchard.are", Fixtures.text("merc/orchard.are"));
        entries.put("__MACOSX/world/._7.wld", "not rooms");
        Path zip = zip("WORLD.ZIP", entries);
        AreaWorld world = Fixtures.read(zip);
        assertThat(world.errors()).isEmpty();
        assertThat(world.counts())
                .isEqualTo(Fixtures.read(Fixtures.path("circle")).counts());
        assertThat(world.leftOut()).singleElement().hasToString(zip + "/../orchard.are: its path leads out of the zip");
        assertThat(folder.toFile().list()).containsExactly("WORLD.ZIP");
    }

    @Test
    void limitsAreNamed() throws IOException {
        Path large = zip("large.zip", Map.of("large.are", " ".repeat((AreaReader.MAX_FILE_MEBIBYTES << 20) + 1)));
        Path many = zip(
                "many.zip",
                IntStream.rangeClosed(0, AreaReader.MAX_ENTRIES)
                        .boxed()
                        .collect(Collectors.toMap(number -> number + ".are", number -> "")));
        assertThat(Fixtures.read(many, large).errors())
                .extracting(Notice::toString)
                .containsExactly(
                        many + ": it holds more than the limit of 20000 files and folders",
                        large + "/large.are: the file is larger than the limit of 16 MiB");
    }

    @Test
    void aSourceThatIsNoneIsNamed() throws IOException {
        AreaWorld world = Fixtures.read(
                folder.resolve("gone"),
                Files.createDirectory(folder.resolve("empty")),
                Fixtures.write(folder.resolve("broken.zip"), "PK"),
                Fixtures.write(folder.resolve("world.tar.gz"), ""),
                Fixtures.write(folder.resolve("notes.are"), "Buy milk.\n"));
        assertThat(world.errors())
                .extracting(Notice::message)
                .zipSatisfy(
                        List.of(
                                "no such file",
                                "no area files",
                                "damaged or cut short",
                                "only zip archives",
                                "not an area file"),
                        (message, cause) -> assertThat(message).contains(cause));
    }

    private Path zip(String name, Map<String, String> entries) throws IOException {
        Path path = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return path;
    }
}

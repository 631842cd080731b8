package rowan.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import rowan.rules.Manifest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A module, as read from its folder.
 *
 * @param folder how messages name it
 * @param yaml the text of its manifest
 * @param json its manifest with the SQL of each system, as the database stores it
 * @param migrations what runs before its components are registered, in order
 * @param functions what runs afterwards, in order
 */
record GameModule(
        String name,
        String folder,
        String yaml,
        Manifest manifest,
        JsonNode json,
        List<MigrationFile> migrations,
        List<MigrationFile> functions) {
    static final String KERNEL = "kernel";
    static final String MANIFEST = "module.yaml";

    /** From a row of {@code engine.modules}. */
    static GameModule stored(String name, JsonNode json, JsonNode files) {
        String folder = "the stored module " + name;
        return new GameModule(
                name,
                folder,
                "",
                Manifest.of(json),
                json,
                storedFiles(folder, files.path("migrations")),
                storedFiles(folder, files.path("functions")));
    }

    List<MigrationFile> files() {
        return Stream.concat(migrations.stream(), functions.stream()).toList();
    }

    /** Stands for the manifest and the systems in a list of the files that ran. */
    MigrationFile manifestFile() {
        return new MigrationFile(folder + "/" + MANIFEST, MANIFEST, null, MANIFEST, yaml);
    }

    /** The file under the name that it runs as, by which {@code engine.source} knows its module. */
    MigrationFile labelled(MigrationFile file) {
        return new MigrationFile(
                file.path(), file.name() + " (module " + name + ")", file.version(), file.description(), file.text());
    }

    String filesAsJson() {
        ObjectNode files = JsonMapper.shared().createObjectNode();
        addFiles(files.putArray("migrations"), migrations);
        addFiles(files.putArray("functions"), functions);
        return files.toString();
    }

    String digest() {
        StringBuilder parts = new StringBuilder(json.toString());
        files().forEach(file -> parts.append(file.name()).append(file.checksum()));
        return UUID.nameUUIDFromBytes(parts.toString().getBytes(UTF_8)).toString();
    }

    private static void addFiles(ArrayNode list, List<MigrationFile> files) {
        files.forEach(file -> list.addObject()
                .put("name", file.name())
                .put("checksum", file.checksum())
                .put("text", file.text()));
    }

    private static List<MigrationFile> storedFiles(String folder, JsonNode files) {
        return files.valueStream()
                .map(file -> MigrationFile.of(
                        folder + ", " + file.path("name").asString(),
                        file.path("name").asString(),
                        file.path("text").asString()))
                .toList();
    }
}

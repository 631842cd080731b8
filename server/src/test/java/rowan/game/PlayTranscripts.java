package rowan.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Rewrites the named transcript files with what really happens, as a start for writing one. Read what it writes. */
public final class PlayTranscripts {
    private PlayTranscripts() {}

    public static void main(String[] files) throws IOException {
        for (String file : files) {
            Files.writeString(Path.of(file), Transcript.play(Files.readString(Path.of(file))));
        }
        System.exit(0);
    }
}

package rowan.areas;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import rowan.protocol.text.TextDecoder;

/**
 * A file that a source holds.
 *
 * @param name as it is shown to the operator
 * @param identity the same for a file that two sources both reach
 */
record SourceFile(String name, String identity, Opener opener) {
    interface Opener {
        InputStream open() throws IOException;
    }

    /** In lower case, as are the folder and the extension. */
    String baseName() {
        return name.substring(name.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }

    /** Empty, or with its closing slash. */
    String folder() {
        return name.substring(0, name.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }

    String extension() {
        String base = baseName();
        return base.contains(".") ? base.substring(base.lastIndexOf('.') + 1) : "";
    }

    boolean isCircleSocials() {
        return baseName().equals("socials") || baseName().equals("socials.new");
    }

    Notice notice(String message) {
        return new Notice(new SourceLocation(name, 0), message);
    }

    /** The size that an archive claims is not trusted, so reading stops at the limit. */
    String text() {
        try (InputStream input = opener.open()) {
            byte[] bytes = input.readNBytes((AreaReader.MAX_FILE_MEBIBYTES << 20) + 1);
            if (bytes.length > AreaReader.MAX_FILE_MEBIBYTES << 20) {
                throw new Malformed(
                        0, "the file is larger than the limit of " + AreaReader.MAX_FILE_MEBIBYTES + " MiB");
            }
            String text = TextDecoder.decode(bytes).text();
            // A carriage return ends a line only in a file with no line feed. DOS ends a file with control-Z.
            return text.replace("\r", text.contains("\n") ? "" : "\n")
                    .replace("\032", "")
                    .replace("\uFEFF", "");
        } catch (TextDecoder.UnreadableException unreadable) {
            throw new Malformed(unreadable.line(), String.valueOf(unreadable.getMessage()));
        } catch (IOException failure) {
            throw new Malformed(0, "cannot be read: " + Sources.reason(failure));
        }
    }
}

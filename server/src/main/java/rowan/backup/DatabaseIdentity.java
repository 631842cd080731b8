package rowan.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import rowan.content.Sql;

/** The database that a backup was taken from. A replica or a moved data folder is the same one. */
record DatabaseIdentity(String id) {
    static final String ENTRY = "origin";
    private static final int MAX_BYTES = 64;

    static DatabaseIdentity of(Connection connection) throws SQLException {
        return new DatabaseIdentity(Sql.column(connection, """
                SELECT system_identifier || '/' || oid FROM pg_control_system(), pg_database
                WHERE datname = current_database()""").get(0));
    }

    /**
     * A file that names no database, such as one from 0.1.0, counts as belonging to whichever world uses its folder.
     */
    boolean owns(Path backup) {
        try (ZipFile zip = new ZipFile(backup.toFile())) {
            ZipEntry entry = zip.getEntry(ENTRY);
            return entry == null
                    || id.equals(new String(zip.getInputStream(entry).readNBytes(MAX_BYTES), ISO_8859_1));
        } catch (ZipException damaged) {
            return true;
        } catch (IOException anotherUsers) {
            return false;
        }
    }
}

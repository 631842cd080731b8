package rowan.database;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;

/** Readable messages for file errors: several of Java's exceptions carry only a path. */
public final class FileErrors {
    private FileErrors() {}

    public static String describe(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof AccessDeniedException) {
            return "permission is denied for " + message;
        } else if (failure instanceof NoSuchFileException) {
            return message + " does not exist";
        } else if (failure instanceof FileAlreadyExistsException) {
            return message + " is a file where a folder should be";
        } else if (failure instanceof FileSystemLoopException) {
            return message + " is a link to a folder that contains it";
        }
        return message;
    }
}

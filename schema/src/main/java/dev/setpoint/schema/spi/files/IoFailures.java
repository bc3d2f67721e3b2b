package dev.setpoint.schema.spi.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Words for I/O failures, whose own messages are often nothing but a path. */
public final class IoFailures {
    private IoFailures() {}

    /** Returns the path, if the failure knows it, and the reason. */
    public static String describe(IOException failure) {
        return failure instanceof FileSystemException known && known.getFile() != null
                ? known.getFile() + ": " + reason(failure)
                : reason(failure);
    }

    public static String reason(IOException failure) {
        if (!(failure instanceof FileSystemException known)) {
            return Objects.requireNonNullElse(failure.getMessage(), "an I/O error");
        } else if (known.getReason() != null) {
            return known.getReason();
        } else if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof NotDirectoryException) {
            return "not a folder";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof DirectoryNotEmptyException) {
            return "something else is in the way";
        }
        return "an I/O error";
    }
}

package dev.setpoint.schema;

import java.io.IOException;
import java.util.List;

/** A file's text with some changes, which are not written yet. The interface is not for implementing. */
public interface EditedFile {
    /** Returns the file as it was read. Its name is the file's path. */
    Document before();

    /** Returns the changed file, in the same encoding. */
    Document after();

    /** Returns the findings whose fixes made the changes, if fixes did. */
    List<Finding> fixed();

    /**
     * Replaces the file in one step, keeping its mode and owner.
     *
     * @throws IOException if it is read-only, or has been changed since it was read
     */
    void write() throws IOException;
}

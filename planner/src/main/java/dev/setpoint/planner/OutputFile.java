package dev.setpoint.planner;

import java.util.OptionalInt;

/** A file that has been worked out but not written. It is immutable, and the interface is not for implementing. */
public interface OutputFile {

    /** Returns a relative path whose parts are joined by {@code /}, and which never leads out of its folder. */
    String path();

    /** Returns a copy of the content. */
    byte[] bytes();

    /** Returns the Unix permission bits, such as {@code 0600}, if the file asks for any. */
    OptionalInt mode();

    /** Returns the unsigned id of the user that the file is to belong to, if it asks for one. */
    OptionalInt uid();

    /** Returns the unsigned id of the group that the file is to belong to, if it asks for one. */
    OptionalInt gid();
}

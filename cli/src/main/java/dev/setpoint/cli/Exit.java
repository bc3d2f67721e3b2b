package dev.setpoint.cli;

/** The exit statuses, by which a script tells "your file is wrong" from "the tool could not run". */
final class Exit {
    static final int OK = 0;
    static final int FINDINGS = 1;
    static final int CANNOT_RUN = 2;

    private Exit() {}
}

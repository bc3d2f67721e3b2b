package dev.setpoint.pull.internal.net;

/** Is told how a download is coming on. */
public interface ByteMeter {
    ByteMeter NONE = (bytes, total) -> {};

    /** The total is negative if the server has not said it. */
    void received(long bytes, long total);
}

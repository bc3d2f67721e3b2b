package dev.setpoint.pull;

/**
 * One step in the pull of one artifact.
 *
 * @param artifact its link and revision, fit to print
 * @param bytes how many have come so far; at the end, the artifact's size
 * @param totalBytes negative while it is not known
 */
public record PullProgress(String artifact, Stage stage, long bytes, long totalBytes) {
    /** Each artifact is started once, and ends in one of the last three stages. */
    public enum Stage {
        STARTED,
        DOWNLOADING,
        PULLED,
        UNCHANGED,
        FAILED
    }
}

package dev.setpoint.pull;

/** One step in the pull of one artifact. */
public final class PullProgress {
    private final String artifact;
    private final Stage stage;
    private final long bytes;
    private final long totalBytes;

    PullProgress(String artifact, Stage stage, long bytes, long totalBytes) {
        this.artifact = artifact;
        this.stage = stage;
        this.bytes = bytes;
        this.totalBytes = totalBytes;
    }

    /** Returns its link and revision, fit to print. */
    public String artifact() {
        return artifact;
    }

    public Stage stage() {
        return stage;
    }

    /** Returns how many bytes have come so far, and at the end the artifact's size. */
    public long bytes() {
        return bytes;
    }

    /** Returns the size to expect, which is negative while it is not known. */
    public long totalBytes() {
        return totalBytes;
    }

    /** Each artifact is started once, and ends in one of the last three stages. */
    public enum Stage {
        STARTED,
        DOWNLOADING,
        PULLED,
        UNCHANGED,
        FAILED
    }
}

package dev.setpoint.planner.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.write.Digests;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that a fleet manager serves to a device, with what their HTTP response needs.
 *
 * <pre>{@code
 * String digest = Artifact.of(Document.ofModel(desiredState, "line-3")).digest();
 * }</pre>
 */
public final class Artifact {
    private static final String DEPLOYMENT_TYPE = "application/yaml";

    private final byte[] bytes;
    private final String mediaType;
    private final String digest;

    Artifact(byte[] bytes, String mediaType) {
        this.bytes = bytes;
        this.mediaType = mediaType;
        this.digest = Digests.of(bytes);
    }

    /** Takes a deployment's exact bytes, without checking them. */
    public static Artifact of(Document deployment) {
        return ofDeployment(deployment.bytes());
    }

    static Artifact ofDeployment(byte[] bytes) {
        return new Artifact(bytes, DEPLOYMENT_TYPE);
    }

    /** Returns a copy of the bytes. */
    public byte[] bytes() {
        return bytes.clone();
    }

    public int size() {
        return bytes.length;
    }

    public String mediaType() {
        return mediaType;
    }

    /** Returns {@code sha256:} and the SHA-256 of the bytes. */
    public String digest() {
        return digest;
    }

    /** Returns the value of the {@code ETag} header: the digest in double quotes. */
    public String etag() {
        return '"' + digest + '"';
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Artifact artifact
                && digest.equals(artifact.digest)
                && mediaType.equals(artifact.mediaType);
    }

    @Override
    public int hashCode() {
        return digest.hashCode();
    }

    @Override
    public String toString() {
        return mediaType + " " + digest;
    }
}

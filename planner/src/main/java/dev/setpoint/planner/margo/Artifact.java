package dev.setpoint.planner.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.write.Digests;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that a fleet manager serves to a device, with what their HTTP response needs.
 *
 * <pre>{@code
 * String digest = Artifact.of(Document.ofModel(desiredState, "line-3")).digest();
 * }</pre>
 */
public final class Artifact {
    static final String DEPLOYMENT_TYPE = "application/yaml";

    private final Content content;
    private final int size;
    private final String mediaType;
    private final String digest;

    private interface Content {
        InputStream open() throws IOException;
    }

    Artifact(byte[] bytes, String mediaType) {
        this(() -> new ByteArrayInputStream(bytes), bytes.length, mediaType, Digests.of(bytes));
    }

    private Artifact(Content content, int size, String mediaType, String digest) {
        this.content = content;
        this.size = size;
        this.mediaType = mediaType;
        this.digest = digest;
    }

    /** Leaves the bytes in their file, and reads them whenever they are asked for. */
    static Artifact inFile(Path file, String mediaType) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new Artifact(
                    () -> Files.newInputStream(file), Math.toIntExact(Files.size(file)), mediaType, Digests.of(in));
        }
    }

    /** Takes a deployment's exact bytes, without checking them. */
    public static Artifact of(Document deployment) {
        return ofDeployment(deployment.bytes());
    }

    static Artifact ofDeployment(byte[] bytes) {
        return new Artifact(bytes, DEPLOYMENT_TYPE);
    }

    /**
     * Returns a copy of the bytes.
     *
     * @throws UncheckedIOException if they were {@linkplain BundleVerifier#verify(Path) left in a file}, which has changed since
     */
    public byte[] bytes() {
        byte[] bytes = new byte[size];
        try (InputStream in = open()) {
            in.readNBytes(bytes, 0, size);
            if (!(in instanceof ByteArrayInputStream) && !Digests.of(bytes).equals(digest)) {
                throw new IOException("a file of the bundle has changed since it was verified");
            }
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    InputStream open() throws IOException {
        return content.open();
    }

    public int size() {
        return size;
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

package dev.setpoint.pull.internal.source;

import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.schema.spi.write.Digests;

/**
 * An artifact as its source has it now.
 *
 * @param manifest the digest of its OCI manifest, or empty
 * @param commit the Git commit that it was packed from, or empty
 * @param stamp what lets a web server say that it has not changed, or empty
 */
@SuppressWarnings("ArrayRecordComponent") // Downloads are compared by their digests.
public record Download(byte[] bytes, String manifest, String commit, String stamp) {
    /** Returns bytes that have the digest which their source gave for them. */
    static byte[] verified(byte[] bytes, String digest, String subject) throws PullFailure {
        if (!Digests.of(bytes).equals(digest)) {
            throw Fault.DAMAGED.because(
                    subject + " has the digest " + Digests.of(bytes) + ", where its source promised " + digest,
                    "try again, and tell the source's operator if it stays so");
        }
        return bytes;
    }
}

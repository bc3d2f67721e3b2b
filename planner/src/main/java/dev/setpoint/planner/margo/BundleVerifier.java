package dev.setpoint.planner.margo;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a bundle is exactly what its manifest lists. The archive is read in memory and never extracted. A manifest
 * is not signed, so this shows that the parts belong together, not who made them. Immutable and thread-safe.
 *
 * <pre>{@code
 * Bundle bundle = BundleVerifier.builder().previous(installed).build().verify(manifest, archive).orElseThrow();
 * }</pre>
 */
public final class BundleVerifier {
    /** The most bytes of an archive, packed or unpacked, unless the builder says otherwise: 128 MiB. */
    public static final long DEFAULT_MAX_BUNDLE_SIZE = 128L << 20;

    private final Limits limits;
    private final long maxBundleSize;
    private final @Nullable Document previous;

    private BundleVerifier(Builder builder) {
        this.limits = builder.limits;
        this.maxBundleSize = builder.maxBundleSize;
        this.previous = builder.previous;
    }

    public static BundleVerifier create() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Verifies a folder that {@link Bundle#writeTo} wrote. The result holds its first 16 MiB in memory, and reads the rest
     * from the folder when it is asked for.
     *
     * @throws IOException if it is no folder or a file in it cannot be read; a missing file is a finding
     */
    public Checked<Bundle> verify(Path folder) throws IOException {
        if (!Files.readAttributes(folder, BasicFileAttributes.class).isDirectory()) {
            throw new NotDirectoryException(folder.toString());
        }
        Findings findings = new Findings();
        Path file = folder.resolve(Bundle.MANIFEST);
        if (!Files.isRegularFile(file)) {
            Verification.noManifest(file.toString(), findings);
            return Checked.failed(findings.report());
        }
        Document document = Document.read(file, limits);
        Manifest manifest = ManifestFiles.read(document, limits, findings).orElse(null);
        if (manifest == null) {
            return Checked.failed(findings.report());
        }
        Verification verification = start(manifest, findings);
        BundleFolder files = new BundleFolder(folder, verification);
        for (Node entry : manifest.deployments()) {
            String name = Bundle.pathOf(Verification.idOf(entry));
            files.read(entry, name, Artifact.DEPLOYMENT_TYPE, limits.maxFileSize(), "--max-file-size")
                    .ifPresent(found -> verification.checkDeployment(entry, found, name));
        }
        Optional<Artifact> archive = manifest.bundle().hasValue()
                ? files.read(manifest.bundle(), Bundle.ARCHIVE, Bundle.ARCHIVE_TYPE, maxBundleSize, "--max-bundle-size")
                : Optional.empty();
        archive.ifPresent(packed -> verification.checkArchive(packed, Bundle.ARCHIVE));
        files.reportExtraFiles();
        return findings.checked(
                1,
                () -> new Bundle(
                        ManifestFiles.versionOf(manifest),
                        document.bytes(),
                        archive.orElse(null),
                        verification.deployments(),
                        List.of()));
    }

    /**
     * Verifies what a device has fetched, and gives it the deployments from the archive.
     *
     * @param archive null if the manifest lists no deployments
     */
    public Checked<Bundle> verify(Document manifest, byte @Nullable [] archive) {
        Findings findings = new Findings();
        Manifest listing = ManifestFiles.read(manifest, limits, findings).orElse(null);
        if (listing == null) {
            return Checked.failed(findings.report());
        }
        Verification verification = start(listing, findings);
        Artifact packed = archive == null ? null : new Artifact(archive.clone(), Bundle.ARCHIVE_TYPE);
        if (packed != null && listing.bundle().hasValue()) {
            verification.checkArchive(packed, Bundle.ARCHIVE);
        } else if (packed != null) {
            verification.extra(listing.bundle(), Words.quote(Bundle.ARCHIVE));
        } else if (listing.bundle().hasValue()) {
            verification.missing(listing.bundle(), Words.quote(Bundle.ARCHIVE));
        }
        return findings.checked(
                1,
                () -> new Bundle(
                        ManifestFiles.versionOf(listing),
                        manifest.bytes(),
                        packed,
                        verification.deployments(),
                        List.of()));
    }

    /**
     * Verifies one deployment that a device has fetched on its own, by the URL in its manifest. The bytes must be the listed
     * ones, and have the listed id.
     */
    public Checked<Document> verifyDeployment(Document manifest, String deploymentId, byte[] fetched) {
        Findings findings = new Findings();
        Manifest listing = ManifestFiles.read(manifest, limits, findings).orElse(null);
        if (listing == null) {
            return Checked.failed(findings.report());
        }
        Verification verification = start(listing, findings);
        String name = Bundle.fileName(deploymentId);
        byte[] bytes = fetched.clone();
        Node entry = listing.deployments().stream()
                .filter(listed -> Verification.idOf(listed).equalsIgnoreCase(deploymentId))
                .findFirst()
                .orElse(null);
        if (entry == null) {
            verification.extra(listing.root(), Words.quote(name));
        } else if (bytes.length > limits.maxFileSize()) {
            verification.tooLarge(entry, Words.quote(name) + " has", limits.maxFileSize(), "--max-file-size");
        } else {
            verification.checkDeployment(entry, Artifact.ofDeployment(bytes), name);
        }
        return findings.checked(1, () -> Document.of(bytes, name, limits));
    }

    private Verification start(Manifest manifest, Findings findings) {
        if (previous != null) {
            ManifestFiles.read(previous, limits, findings)
                    .ifPresent(earlier -> manifest.checkFollows(earlier, findings));
        }
        return new Verification(manifest, limits, maxBundleSize, findings);
    }

    /** Says what a bundle must follow, and how large it may be. */
    public static final class Builder {
        private Limits limits = Limits.DEFAULT;
        private long maxBundleSize = DEFAULT_MAX_BUNDLE_SIZE;
        private @Nullable Document previous;

        private Builder() {}

        /** Sets the manifest that was accepted last. One that differs from it must have a higher version. */
        public Builder previous(Document manifest) {
            this.previous = manifest;
            return this;
        }

        /** Sets the limits for the manifest and for each deployment. */
        public Builder limits(Limits limits) {
            this.limits = limits;
            return this;
        }

        /** Sets the most bytes that the archive may have, packed or unpacked. */
        public Builder maxBundleSize(long bytes) {
            this.maxBundleSize = bytes;
            return this;
        }

        public BundleVerifier build() {
            return new BundleVerifier(this);
        }
    }
}
